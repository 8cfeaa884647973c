#include "authoring/import/headings.h"

#include <QHash>
#include <QRegularExpression>

namespace parlour {

namespace {

// All are in lower case, with no accents and no spaces.
const QList<std::pair<Column, const char *>> wordsForColumns{
    {Column::Name,
     "name names fullname title word words term terms front card question questions "
     "questiontext lemma statement aussage enonce affirmation enunciado afirmacion noun nomen "
     "prompt "
     "object objectname objecttitle objekt objektname objekttitel bezeichnung objet objeto "
     "vocabulary vocab phrase expression frage fragen wort "
     "worter begriff vokabel vokabeln titel vorderseite nom nomcomplet mot mots terme "
     "titre recto pregunta nombre nombrecompleto palabra palabras termino titulo"},
    // See RoleGuesser::settleLabels().
    {Column::Name, "label beschriftung etiquette etiqueta"},
    {Column::FirstName, "firstname givenname forename vorname prenom nombredepila"},
    {Column::LastName,
     "lastname surname familyname nachname familienname nomdefamille apellido apellidos"},
    {Column::Image, "image images picture photo file filename imagefile imagelink imageurl img pic "
                    "bild foto datei dateiname fichier imagen archivo"},
    {Column::Match,
     "match matches pair matchname back answer answers definition definitions meaning "
     "translation translations gloss standsfor antwort paar ruckseite bedeutung ubersetzung "
     "reponse paire verso "
     "sens signification traduction respuesta pareja definicion significado traduccion"},
    {Column::MatchImage, "matchimage matchpicture matchphoto backimage"},
    {Column::Sound, "sound audio soundfile ton son sonido"},
    {Column::Fact,
     "fact facts funfact about description info labeltext labelcopy objectlabel walltext fakt "
     "beschreibung objekttext fait cartel dato descripcion cartela"},
    {Column::Credit,
     "credit credits copyright photocredit source author photographer quelle creditos"},
    {Column::Aliases, "aliases alias aka alsoknownas alternatenames alternativenames othernames "
                      "nickname nicknames spitzname surnom apodo"},
    {Column::Hint, "hint hints clue clues hinweis tipp indice pista"},
    {Column::Difficulty, "difficulty level schwierigkeit difficulte dificultad"},
    {Column::Chin, "chin"},
    {Column::Choice,
     "true false option options choice choices answeroption auswahl choix proposition opcion"},
    {Column::Right,
     "right rightanswer rightanswers correct correctanswer correctanswers key "
     "istrue correctindex answerindex correctanswerindex trueorfalse truefalse tf richtigfalsch "
     "richtigoderfalsch wahroderfalsch wahrfalsch "
     "vraioufaux vraifaux verdaderoofalso correctoption correctchoice answerkey solution richtig "
     "richtigeantwort "
     "richtigeantworten korrekt korrekteantwort losung bonnereponse bonnesreponses "
     "reponsecorrecte correcte correcta respuestacorrecta respuestascorrectas solucion"},
    {Column::Wrong, "wrong wronganswer wronganswers wrongoption incorrect incorrectanswer "
                    "incorrectanswers distractor distractors falsch falscheantwort mauvaisereponse "
                    "reponseincorrecte incorrecta respuestaincorrecta"},
    {Column::Seconds, "seconds timelimit timeinseconds sekunden zeitlimit secondes limitedetemps "
                      "segundos limitedetiempo"},
    {Column::Explanation,
     "explanation answerexplanation feedback erklarung explication explicacion"},
    {Column::QuestionType, "questiontype fragetyp typedequestion tipodepregunta"}};

/// Headers that say nothing of a column's role. A word shares its line with its translations.
const char *const asides[]{
    "# n no nr num number id question# questionno questionnumber nummer numero invno inventoryno "
    "inventorynumber accessionno accessionnumber objectno objectnumber invnr inventarnummer",
    "unit lesson chapter page week lektion einheit kapitel seite unite lecon chapitre unidad "
    "leccion",
    "tags tag category topic class group kategorie thema klasse categorie theme classe categoria "
    "tema",
    "reading pronunciation ipa pinyin romaji aussprache prononciation pronunciacion",
    "type partofspeech pos gender wortart genre genero",
    "article artikel articulo",
    "notes note comment comments example examples beispiel exemple ejemplo notas",
    "points score punkte puntos",
    "time zeit temps tiempo"};
const char *const topics[]{"country land pays pais",
                           "capital capitalcity landeshauptstadt hauptstadt capitale",
                           "state bundesland etat estado",
                           "city stadt ville ciudad",
                           "element elemento",
                           "symbol symbole simbolo",
                           "year date jahr datum annee ano fecha",
                           "event ereignis evenement evento",
                           "singular singulier einzahl",
                           "plural pluriel mehrzahl",
                           "abbreviation acronym abkurzung abreviation abreviatura",
                           "pastparticiple partizip participe participio",
                           "verb baseform infinitive infinitiv verbe infinitif verbo infinitivo",
                           "past pasttense simplepast pastsimple prateritum passe pasado preterito",
                           "synonym synonyme sinonimo",
                           "opposite antonym gegenteil contraire antonyme antonimo",
                           "problem sum aufgabe calcul problema",
                           "result ergebnis resultat resultado"};

/// The code comes first.
const char *const languageNames[]{"en eng english englisch anglais ingles",
                                  "de ger deu german deutsch allemand aleman",
                                  "fr fre fra french franzosisch francais frances",
                                  "es spa spanish spanisch espagnol espanol castellano",
                                  "it ita italian italienisch italien italiano",
                                  "pt portuguese portugiesisch portugais portugues",
                                  "nl dutch niederlandisch neerlandais neerlandes nederlands",
                                  "la lat latin latein",
                                  "pl polish polnisch polonais polaco polski",
                                  "ru russian russisch russe ruso русскии",
                                  "uk ukrainian ukrainisch ukrainien ucraniano украінська",
                                  "tr turkish turkisch turc turco turkce",
                                  "ar arabic arabisch arabe العربية",
                                  "zh chinese mandarin chinesisch chinois chino 中文",
                                  "ja jp japanese japanisch japonais japones 日本語",
                                  "ko korean koreanisch coreen coreano",
                                  "el greek griechisch grec griego ελληνικα",
                                  "sv swedish schwedisch suedois sueco svenska",
                                  "da danish danisch danois danes dansk",
                                  "nb norwegian norwegisch norvegien noruego norsk",
                                  "fi finnish finnisch finnois finlandes suomi",
                                  "cs czech tschechisch tcheque checo cestina",
                                  "hu hungarian ungarisch hongrois hungaro magyar",
                                  "ro romanian rumanisch roumain rumano romana",
                                  "cy welsh walisisch gallois gales cymraeg",
                                  "ga irish irisch irlandais irlandes gaeilge",
                                  "ca catalan katalanisch catala",
                                  "he hebrew hebraisch hebreu hebreo עברית",
                                  "hi hindi",
                                  "vi vietnamese vietnamesisch vietnamien vietnamita"};

const QHash<QString, Heading> &knownHeadings()
{
    static const QHash<QString, Heading> known = [] {
        QHash<QString, Heading> all;
        const auto add = [&](const char *line, Heading heading) {
            const QStringList words = QString::fromUtf8(line).split(' ');
            heading.meaning = words.first();
            for (const QString &word : words)
                all.insert(word, heading);
        };
        for (const auto &[column, line] : wordsForColumns)
            add(line, {.role = {column}});
        for (const char *line : asides)
            add(line, {.isAside = true});
        for (const char *line : topics)
            add(line, {});
        for (const char *line : languageNames)
            add(line, {.role = {.language = QString::fromUtf8(line, 2)}});
        return all;
    }();
    return known;
}

QStringList wordsIn(const QString &text)
{
    static const QRegularExpression gaps(R"([^\p{L}\d#]+|(?<=\p{L})(?=\d))");
    return text.split(gaps, Qt::SkipEmptyParts);
}

QString languageAmong(const QStringList &words)
{
    const Heading first = knownHeadings().value(words.value(0));
    return first.isLanguage() && words.size() <= 2 ? first.role.language : QString();
}

/// "Answer 2", "Hint 1", "Wrong answer B".
Heading numbered(QStringList words)
{
    const QString last = words.takeLast();
    const bool isLetter = last.size() == 1 && last[0] >= 'a' && last[0] <= 'h';
    const int number = isLetter ? last[0].unicode() - 'a' + 1 : last.toInt();
    Heading heading = number > 0 || last == "0" ? knownHeadings().value(words.join("")) : Heading();
    if (heading.meaning.isEmpty())
        return {};
    if (QStringList{"answer", "antwort", "reponse", "respuesta"}.contains(words.first()))
        heading.role.column = Column::Choice;
    heading.number = number;
    heading.meaning += last;
    return heading;
}

Heading headingFrom(const QStringList &words)
{
    const Heading whole = knownHeadings().value(words.join(""));
    return whole.meaning.isEmpty() && words.size() > 1 ? numbered(words) : whole;
}

/// "Title de", "German title", "Meaning in German".
Heading withLanguage(QStringList words)
{
    words.removeIf([](const QString &word) { return word == "in" || word == "auf"; });
    for (const bool atEnd : {true, false}) {
        // In "la photo" and "el nombre", the first word is no code.
        if (!atEnd && words.value(0).size() < 4)
            break;
        QStringList rest = words;
        const QString language = rest.size() < 2
                                   ? QString()
                                   : languageAmong({atEnd ? rest.takeLast() : rest.takeFirst()});
        if (atEnd && rest.size() > 1 && rest.last() == "en")
            rest.removeLast();
        if (Heading heading = headingFrom(rest);
            !language.isEmpty() && heading.role.column != Column::Unused) {
            heading.role.language = language;
            return heading;
        }
    }
    return {};
}

} // namespace

Heading headingOf(const QString &cell)
{
    // Templates add advice in brackets, after a dash or on a second line.
    static const QRegularExpression advice(R"(\([^()]*\)|\[[^\[\]]*\]|(\s[-–]\s|\n)[\s\S]*)");
    static const QRegularExpression marks(R"(\p{M})");
    if (cell.size() > 300 || cell.endsWith('?'))
        return {};
    static const QRegularExpression hump(R"((?<=\p{Ll})(?=\p{Lu}))");
    const QString plain = QString(cell)
                              .replace(hump, " ")
                              .normalized(QString::NormalizationForm_KD)
                              .toLower()
                              .remove(marks);
    const QStringList words = wordsIn(QString(plain).remove(advice));

    Heading heading = headingFrom(words);
    if (heading.meaning.isEmpty())
        heading = withLanguage(words);
    if (heading.role.column != Column::Unused && heading.role.language.isEmpty())
        heading.role.language = languageAmong(wordsIn(advice.match(plain).captured()));
    if (heading.role.column != Column::Unused)
        heading.meaning += heading.role.language;
    return heading;
}

QList<Heading> headingsOf(const QStringList &cells)
{
    QList<Heading> headings;
    for (const QString &cell : cells)
        headings.append(headingOf(cell));
    const auto has = [&](Column column) {
        return std::ranges::any_of(headings,
                                   [=](const Heading &one) { return one.role.column == column; });
    };
    if (!has(Column::Right) && !has(Column::Match) && !has(Column::Name))
        return headings;

    for (const QString &marks : QStringList{"ABCDEFGH", "12345678"}) {
        QList<qsizetype> places;
        for (const QChar mark : marks) {
            const auto headed = std::ranges::find_if(cells, [=](const QString &cell) {
                return cell.size() <= 2 && cell.toUpper().remove(')').remove('.') == mark;
            });
            if (headed == cells.end())
                break;
            places.append(headed - cells.begin());
        }
        for (int number = 1; places.size() > 1 && number <= places.size(); ++number)
            headings[places[number - 1]] = {{Column::Choice}, marks[number - 1], false, number};
    }
    return headings;
}

} // namespace parlour
