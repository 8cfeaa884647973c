// H5P content that makes a deck.
#include "authoring/import/h5p.h"
#include "packs/tr.h"

namespace parlour::h5p {

namespace {

class PairReader
{
public:
    PairReader(Gathering &gathering, const Spot &spot, qsizetype index)
        : m_gathering(gathering)
        , m_spot(spot)
        , m_number(index + 1)
    {}

    void read(const QJsonValue &entry)
    {
        const QJsonValue image = entry["path"].isString() ? entry : entry["image"];
        Card card{.side = sideFrom(image, entry["imageAlt"], entry["audio"]),
                  .fact = plainAt(entry["description"])};

        // On its own, matchAlt describes the same picture in other words.
        CardSide match = sideFrom(entry["match"], entry["matchAlt"], entry["matchAudio"]);
        const bool hasOwnLook = entry["match"]["path"].isString() || !match.voice.isEmpty();
        if (isBlank(card.side))
            std::swap(card.side, match);
        if (isBlank(card.side)) {
            m_spot.skipped(Tr::tr("Pair %1 is empty.").arg(m_number));
            return;
        }

        name(card.side, {});
        if (!isBlank(match) && (hasOwnLook || card.side.image.isEmpty())) {
            name(match, card.side.name);
            card.match = match;
        } else if (!match.name.isEmpty() && match.name != card.side.name) {
            card.match = CardSide{match.name, card.side.image, card.side.voice};
        }

        QStringList credits{creditFrom(image["copyright"]), creditFrom(entry["match"]["copyright"]),
                            creditFrom(entry["audio"][0]["copyright"]),
                            creditFrom(entry["matchAudio"][0]["copyright"])};
        credits.removeAll(QString());
        credits.removeDuplicates();
        card.credit = credits.join("; ");
        m_gathering.pack.cards.append(card);
    }

private:
    static bool isBlank(const CardSide &side)
    {
        return side.name.isEmpty() && side.image.isEmpty() && side.voice.isEmpty();
    }

    CardSide sideFrom(const QJsonValue &image, const QJsonValue &alt, const QJsonValue &audio)
    {
        return {plainAt(alt), fileIn(m_gathering, image, MediaKind::Picture, m_spot),
                fileIn(m_gathering, audio.isArray() ? audio[0] : audio, MediaKind::Sound, m_spot)};
    }

    // Two cards with only a sound must not give each other away by their names.
    void name(CardSide &side, const QString &partner)
    {
        if (!side.name.isEmpty())
            return;
        side.name = side.image.isEmpty() ? Tr::tr("Listen")
                  : partner.isEmpty()    ? Tr::tr("Picture %1").arg(m_number)
                                         : partner;
        m_spot.guessed(Tr::tr("A card of pair %1 has no text, so it is called “%2”.")
                           .arg(QString::number(m_number), side.name));
    }

    Gathering &m_gathering;
    const Spot &m_spot;
    qsizetype m_number;
};

} // namespace

void readPairs(Gathering &gathering, const QJsonValue &content, const Spot &spot)
{
    Pack &pack = gathering.pack;
    const QJsonArray cards = content["cards"].toArray();
    for (qsizetype index = 0; index < cards.size(); ++index)
        PairReader(gathering, spot, index).read(cards[index]);

    const QJsonValue look = content["lookNFeel"];
    pack.back = fileIn(gathering, look["cardBack"], MediaKind::Picture, spot);
    if (const QString credit = creditFrom(look["cardBack"]["copyright"]); !credit.isEmpty())
        pack.credit += (pack.credit.isEmpty() ? QString() : "; ") + credit;
    if (look["themeColor"].isString())
        spot.skipped(Tr::tr("Its theme colour is not used."));
    if (const int pairs = content["behaviour"]["numCardsToUse"].toVariant().toInt();
        pairs > 0 && pairs < pack.cards.size())
        spot.skipped(Tr::tr("It dealt %1 of its pairs at a time. In Parlour, the grid that you "
                            "choose decides that.")
                         .arg(pairs));
}

void readFlashcards(Gathering &gathering, const QJsonValue &content, const Spot &spot)
{
    const QJsonArray entries =
        (content["dialogs"].isArray() ? content["dialogs"] : content["cards"]).toArray();
    for (qsizetype index = 0; index < entries.size(); ++index) {
        const QJsonValue entry = entries[index];
        const QString text = plainAt(entry["text"]);
        const QString answer = plainAt(entry["answer"]);
        Card card{.side = {text, fileIn(gathering, entry["image"], MediaKind::Picture, spot),
                           fileIn(gathering, entry["audio"][0], MediaKind::Sound, spot)},
                  .match = CardSide{answer},
                  .fact = plainAt(entry["tip"].isString() ? entry["tip"] : entry["tips"]["back"]),
                  .credit = creditFrom(entry["image"]["copyright"])};
        if (text.isEmpty() && !card.side.image.isEmpty())
            card.side.name = answer;
        if (answer.isEmpty() && !card.side.image.isEmpty())
            card.match.reset();

        if (card.side.name.isEmpty() || (card.match && answer.isEmpty()))
            spot.skipped(Tr::tr("Card %1 lacks one of its sides.").arg(index + 1));
        else
            gathering.pack.cards.append(card);
    }
}

} // namespace parlour::h5p
