<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="de_DE" sourcelanguage="en">
<context>
    <name>AboutPage</name>
    <message>
        <source>About</source>
        <translation>Info</translation>
    </message>
    <message>
        <source>Parlour %1</source>
        <translation>Parlour %1</translation>
    </message>
    <message>
        <source>Free software under the MIT licence. It needs no internet and no account, and what you play stays on this device unless you join a room.</source>
        <translation>Freie Software unter der MIT-Lizenz. Sie braucht weder Internet noch Konto, und was du spielst, bleibt auf diesem Gerät, solange du keinem Raum beitrittst.</translation>
    </message>
    <message>
        <source>With thanks</source>
        <translation>Danke</translation>
    </message>
    <message>
        <source>Pictures: Fluent Emoji, © Microsoft Corporation, MIT licence.</source>
        <translation>Bilder: Fluent Emoji, © Microsoft Corporation, MIT-Lizenz.</translation>
    </message>
    <message>
        <source>Icons: Phosphor, © Phosphor Icons, MIT licence.</source>
        <translation>Symbole: Phosphor, © Phosphor Icons, MIT-Lizenz.</translation>
    </message>
    <message>
        <source>Type: Nunito, © The Nunito Project Authors, SIL Open Font License 1.1.</source>
        <translation>Schrift: Nunito, © The Nunito Project Authors, SIL Open Font License 1.1.</translation>
    </message>
    <message>
        <source>Word filter: the List of Dirty, Naughty, Obscene and Otherwise Bad Words, © Shutterstock and contributors, CC BY 4.0.</source>
        <translation>Wortfilter: List of Dirty, Naughty, Obscene and Otherwise Bad Words, © Shutterstock und Mitwirkende, CC BY 4.0.</translation>
    </message>
    <message>
        <source>All other pictures, the sounds and the text were made for Parlour.</source>
        <translation>Alle anderen Bilder, die Töne und die Texte sind für Parlour entstanden.</translation>
    </message>
    <message>
        <source>German, French and Spanish are model-translated.</source>
        <translation>Deutsch, Französisch und Spanisch hat ein KI-Modell übersetzt.</translation>
    </message>
    <message>
        <source>Built with Qt (GNU LGPL 3), libheif and libde265 (GNU LGPL 3), libsndfile (GNU LGPL 2.1), uchardet (MPL 1.1), libzip (BSD), Boost.Beast (Boost licence), libsodium (ISC) and Project Nayuki’s QR code generator (MIT).</source>
        <translation>Gebaut mit Qt (GNU LGPL 3), libheif und libde265 (GNU LGPL 3), libsndfile (GNU LGPL 2.1), uchardet (MPL 1.1), libzip (BSD), Boost.Beast (Boost-Lizenz), libsodium (ISC) und dem QR-Code-Generator von Project Nayuki (MIT).</translation>
    </message>
</context>
<context>
    <name>AccessOptions</name>
    <message>
        <source>Text size: %1%</source>
        <translation>Textgröße: %1 %</translation>
    </message>
    <message>
        <source>Smaller text</source>
        <translation>Kleinerer Text</translation>
    </message>
    <message>
        <source>Larger text</source>
        <translation>Größerer Text</translation>
    </message>
    <message>
        <source>High contrast</source>
        <translation>Hoher Kontrast</translation>
    </message>
    <message>
        <source>Reduced motion</source>
        <translation>Weniger Bewegung</translation>
    </message>
    <message>
        <source>No sliding, spinning or confetti</source>
        <translation>Kein Gleiten, Drehen oder Konfetti</translation>
    </message>
    <message>
        <source>Light theme</source>
        <translation>Helles Design</translation>
    </message>
</context>
<context>
    <name>AccessPage</name>
    <message>
        <source>Easier to see and play</source>
        <translation>Leichter sehen und spielen</translation>
    </message>
</context>
<context>
    <name>AlbumPage</name>
    <message>
        <source>Album</source>
        <translation>Album</translation>
    </message>
    <message>
        <source>%1’s album</source>
        <translation>Album von %1</translation>
    </message>
    <message>
        <source>Found</source>
        <translation>Gefunden</translation>
    </message>
    <message>
        <source>Badges</source>
        <translation>Abzeichen</translation>
    </message>
    <message>
        <source>Family</source>
        <translation>Familie</translation>
    </message>
</context>
<context>
    <name>AlbumShelf</name>
    <message>
        <source>Every card, face and ending that you find is kept here.</source>
        <translation>Hier sammelst du jede Karte, jedes Gesicht und jedes Ende, das du findest.</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 von %2</translation>
    </message>
</context>
<context>
    <name>AmountsEntry</name>
    <message>
        <source>Clear</source>
        <translation>Leeren</translation>
    </message>
</context>
<context>
    <name>AnswerPanel</name>
    <message>
        <source>Guess</source>
        <translation>Raten</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Tipp</translation>
    </message>
    <message>
        <source>Hint (+10 s)</source>
        <translation>Tipp (+10 s)</translation>
    </message>
    <message>
        <source>Pass (%1)</source>
        <translation>Joker (%1)</translation>
    </message>
    <message>
        <source>Give up</source>
        <translation>Aufgeben</translation>
    </message>
    <message>
        <source>Finish</source>
        <translation>Beenden</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Weiter</translation>
    </message>
    <message>
        <source>Clue (1 pass)</source>
        <translation>Hinweis (1 Joker)</translation>
    </message>
</context>
<context>
    <name>AnswersSheet</name>
    <message>
        <source>No answer</source>
        <translation>Keine Antwort</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>Richtig</translation>
    </message>
    <message>
        <source>Wrong</source>
        <translation>Falsch</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
</context>
<context>
    <name>ApprovalSheet</name>
    <message>
        <source>Names to approve</source>
        <translation>Namen zum Erlauben</translation>
    </message>
    <message>
        <source>There are none just now.</source>
        <translation>Im Moment gibt es keine.</translation>
    </message>
    <message>
        <source>Everyone can read this screen. To see the names in private, use your phone as a remote control.</source>
        <translation>Alle können diesen Bildschirm lesen. Um die Namen allein zu sehen, nimm dein Handy als Fernbedienung.</translation>
    </message>
    <message>
        <source>Turn down %1</source>
        <translation>%1 ablehnen</translation>
    </message>
    <message>
        <source>Approve %1</source>
        <translation>%1 erlauben</translation>
    </message>
    <message>
        <source>Show them here</source>
        <translation>Hier zeigen</translation>
    </message>
    <message>
        <source>Remote control</source>
        <translation>Fernbedienung</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
</context>
<context>
    <name>Arena</name>
    <message>
        <source>Rock</source>
        <translation>Stein</translation>
    </message>
    <message>
        <source>Paper</source>
        <translation>Papier</translation>
    </message>
    <message>
        <source>Scissors</source>
        <translation>Schere</translation>
    </message>
    <message>
        <source>Hidden</source>
        <translation>Verdeckt</translation>
    </message>
    <message>
        <source>Ready</source>
        <translation>Bereit</translation>
    </message>
</context>
<context>
    <name>Attract</name>
    <message>
        <source>There is nothing to play just now.</source>
        <translation>Gerade gibt es nichts zu spielen.</translation>
    </message>
</context>
<context>
    <name>AvatarPicker</name>
    <message>
        <source>fox</source>
        <translation>Fuchs</translation>
    </message>
    <message>
        <source>owl</source>
        <translation>Eule</translation>
    </message>
    <message>
        <source>panda</source>
        <translation>Panda</translation>
    </message>
    <message>
        <source>frog</source>
        <translation>Frosch</translation>
    </message>
    <message>
        <source>lion</source>
        <translation>Löwe</translation>
    </message>
    <message>
        <source>cat</source>
        <translation>Katze</translation>
    </message>
    <message>
        <source>dog</source>
        <translation>Hund</translation>
    </message>
    <message>
        <source>koala</source>
        <translation>Koala</translation>
    </message>
    <message>
        <source>penguin</source>
        <translation>Pinguin</translation>
    </message>
    <message>
        <source>octopus</source>
        <translation>Krake</translation>
    </message>
    <message>
        <source>tiger</source>
        <translation>Tiger</translation>
    </message>
    <message>
        <source>rabbit</source>
        <translation>Hase</translation>
    </message>
    <message>
        <source>monkey</source>
        <translation>Affe</translation>
    </message>
    <message>
        <source>unicorn</source>
        <translation>Einhorn</translation>
    </message>
    <message>
        <source>dragon</source>
        <translation>Drache</translation>
    </message>
    <message>
        <source>alien</source>
        <translation>Alien</translation>
    </message>
    <message>
        <source>ghost</source>
        <translation>Gespenst</translation>
    </message>
    <message>
        <source>rocket</source>
        <translation>Rakete</translation>
    </message>
    <message>
        <source>ninja</source>
        <translation>Ninja</translation>
    </message>
    <message>
        <source>princess</source>
        <translation>Prinzessin</translation>
    </message>
    <message>
        <source>elf</source>
        <translation>Elf</translation>
    </message>
    <message>
        <source>fairy</source>
        <translation>Fee</translation>
    </message>
    <message>
        <source>mage</source>
        <translation>Zauberer</translation>
    </message>
    <message>
        <source>sunflower</source>
        <translation>Sonnenblume</translation>
    </message>
    <message>
        <source>parrot</source>
        <translation>Papagei</translation>
    </message>
    <message>
        <source>raccoon</source>
        <translation>Waschbär</translation>
    </message>
    <message>
        <source>whale</source>
        <translation>Wal</translation>
    </message>
    <message>
        <source>seal</source>
        <translation>Robbe</translation>
    </message>
    <message>
        <source>detective</source>
        <translation>Detektiv</translation>
    </message>
    <message>
        <source>teddy</source>
        <translation>Teddy</translation>
    </message>
    <message>
        <source>crab</source>
        <translation>Krabbe</translation>
    </message>
    <message>
        <source>ladybird</source>
        <translation>Marienkäfer</translation>
    </message>
    <message>
        <source>hedgehog</source>
        <translation>Igel</translation>
    </message>
    <message>
        <source>bee</source>
        <translation>Biene</translation>
    </message>
    <message>
        <source>butterfly</source>
        <translation>Schmetterling</translation>
    </message>
    <message>
        <source>crown</source>
        <translation>Krone</translation>
    </message>
</context>
<context>
    <name>BadgeCard</name>
    <message>
        <source>Card back</source>
        <translation>Kartenrückseite</translation>
    </message>
    <message>
        <source>Table colour</source>
        <translation>Tischfarbe</translation>
    </message>
    <message>
        <source>Face</source>
        <translation>Gesicht</translation>
    </message>
    <message>
        <source>%1, in use</source>
        <translation>%1, gewählt</translation>
    </message>
    <message>
        <source>A face, once you have chosen a name</source>
        <translation>Ein Gesicht, sobald du einen Namen hast</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 von %2</translation>
    </message>
    <message>
        <source>Still to do</source>
        <translation>Noch offen</translation>
    </message>
</context>
<context>
    <name>BadgeList</name>
    <message>
        <source>Each badge unlocks a card back, a table or a face.</source>
        <translation>Jedes Abzeichen bringt eine Kartenrückseite, einen Tisch oder ein Gesicht.</translation>
    </message>
    <message>
        <source>You have %1 of %2. Press one to use what it unlocks.</source>
        <translation>Du hast %1 von %2. Tippe auf eins, um seinen Preis zu benutzen.</translation>
    </message>
</context>
<context>
    <name>BallotChoice</name>
    <message>
        <source>%1% chance</source>
        <translation>%1 % Chance</translation>
    </message>
    <message>
        <source>Chosen by %1</source>
        <translation>Gewählt von %1</translation>
    </message>
</context>
<context>
    <name>BarChart</name>
    <message>
        <source>d MMM</source>
        <translation>d. MMM</translation>
    </message>
</context>
<context>
    <name>BigLobby</name>
    <message>
        <source>Teams and options</source>
        <translation>Teams und Optionen</translation>
    </message>
    <message>
        <source>Room options</source>
        <translation>Raumoptionen</translation>
    </message>
    <message>
        <source>Remote control</source>
        <translation>Fernbedienung</translation>
    </message>
</context>
<context>
    <name>CardForm</name>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Picture</source>
        <translation>Bild</translation>
    </message>
    <message>
        <source>Pair it with something else</source>
        <translation>Mit etwas anderem kombinieren</translation>
    </message>
    <message>
        <source>A word, or another picture</source>
        <translation>Ein Wort oder ein anderes Bild</translation>
    </message>
    <message>
        <source>The other card’s word or name</source>
        <translation>Wort oder Name der anderen Karte</translation>
    </message>
    <message>
        <source>The other card’s picture</source>
        <translation>Bild der anderen Karte</translation>
    </message>
    <message>
        <source>Credit</source>
        <translation>Quelle</translation>
    </message>
    <message>
        <source>Sound when found</source>
        <translation>Ton beim Finden</translation>
    </message>
    <message>
        <source>Sound when turned over</source>
        <translation>Ton beim Aufdecken</translation>
    </message>
    <message>
        <source>The other card’s sound</source>
        <translation>Ton der anderen Karte</translation>
    </message>
    <message>
        <source>A fact or a label, shown when the pair is found</source>
        <translation>Ein Fakt oder Objekttext, der beim gefundenen Paar erscheint</translation>
    </message>
</context>
<context>
    <name>CardOverview</name>
    <message>
        <source>Add photos, or paste a list of words. Each becomes a pair of cards.</source>
        <translation>Füge Fotos oder eine Wortliste ein. Aus jedem wird ein Kartenpaar.</translation>
    </message>
    <message>
        <source>Word</source>
        <translation>Wort</translation>
    </message>
    <message>
        <source>Other side</source>
        <translation>Andere Seite</translation>
    </message>
</context>
<context>
    <name>CardRow</name>
    <message>
        <source>Word</source>
        <translation>Wort</translation>
    </message>
    <message>
        <source>Name %1</source>
        <translation>Name %1</translation>
    </message>
    <message>
        <source>The same</source>
        <translation>Dasselbe</translation>
    </message>
    <message>
        <source>Other side %1</source>
        <translation>Andere Seite %1</translation>
    </message>
</context>
<context>
    <name>ChatButton</name>
    <message>
        <source>Chat, %1 unread</source>
        <translation>Chat, %1 ungelesen</translation>
    </message>
    <message>
        <source>Chat</source>
        <translation>Chat</translation>
    </message>
</context>
<context>
    <name>ChatPanel</name>
    <message>
        <source>Chat</source>
        <translation>Chat</translation>
    </message>
    <message>
        <source>HH:mm</source>
        <translation>HH:mm</translation>
    </message>
    <message>
        <source>Say something</source>
        <translation>Schreib etwas</translation>
    </message>
    <message>
        <source>Send</source>
        <translation>Senden</translation>
    </message>
    <message>
        <source>Only the host can chat just now.</source>
        <translation>Gerade kann nur die Raumleitung chatten.</translation>
    </message>
</context>
<context>
    <name>ChinInfo</name>
    <message>
        <source>Whose Chin?</source>
        <translation>Wessen Kinn?</translation>
    </message>
    <message>
        <source>Can you tell who it is from the chin?</source>
        <translation>Erkennst du am Kinn, wer es ist?</translation>
    </message>
    <message>
        <source>Novice bot</source>
        <translation>Anfänger-Bot</translation>
    </message>
    <message>
        <source>Expert bot</source>
        <translation>Profi-Bot</translation>
    </message>
    <message>
        <source>Classic</source>
        <translation>Klassisch</translation>
    </message>
    <message>
        <source>Multiple choice</source>
        <translation>Mit Auswahl</translation>
    </message>
    <message>
        <source>How fast?</source>
        <translation>Wie schnell?</translation>
    </message>
    <message>
        <source>Look at the chin and type the name. Twenty right wins, and five wrong ends the game. Spelling counts, but capitals, spaces and accents do not, and your first near miss on a chin is free.</source>
        <translation>Sieh dir das Kinn an und gib den Namen ein. Mit zwanzig Richtigen gewinnst du, nach fünf Fehlern ist Schluss. Die Schreibweise zählt, aber Großbuchstaben, Leerzeichen und Akzente sind egal, und dein erster Vertipper pro Kinn kostet nichts.</translation>
    </message>
    <message>
        <source>One hint for each chin is free, and each wrong guess unlocks another.</source>
        <translation>Ein Tipp pro Kinn ist gratis, und jede falsche Antwort schaltet einen weiteren frei.</translation>
    </message>
    <message>
        <source>You start with two passes, and earn one at 5, 10 and 15. A pass puts the chin off until the end, and takes back your last wrong guess on it. Or spend it on a clue: a wider picture, and the initials. With none left, giving up counts as one wrong guess.</source>
        <translation>Du startest mit zwei Jokern und bekommst bei 5, 10 und 15 je einen dazu. Ein Joker schiebt das Kinn ans Ende und nimmt deinen letzten Fehler dabei zurück. Oder du tauschst ihn gegen einen Hinweis: mehr vom Bild und die Initialen. Hast du keinen mehr, zählt Aufgeben als ein Fehler.</translation>
    </message>
    <message>
        <source>In How fast?, players take turns against the clock. A hint adds 10 seconds, a turn lasts 60 at most, and one with no right answer counts 120. The lowest total wins.</source>
        <translation>Bei „Wie schnell?“ spielt ihr reihum gegen die Uhr. Ein Tipp kostet 10 Sekunden, ein Zug dauert höchstens 60, und einer ohne richtige Antwort zählt 120. Die kürzeste Gesamtzeit gewinnt.</translation>
    </message>
    <message numerus="yes">
        <source>How fast? %n round(s)</source>
        <translation>
            <numerusform>Wie schnell? %n Runde</numerusform>
            <numerusform>Wie schnell? %n Runden</numerusform>
        </translation>
    </message>
    <message>
        <source>Chin race</source>
        <translation>Kinn-Rennen</translation>
    </message>
    <message>
        <source>Rounds</source>
        <translation>Runden</translation>
    </message>
    <message>
        <source>Forgive spelling</source>
        <translation>Nachsichtig</translation>
    </message>
    <message>
        <source>No time limits</source>
        <translation>Keine Zeitlimits</translation>
    </message>
    <message>
        <source>Picture answers</source>
        <translation>Antworten als Bilder</translation>
    </message>
    <message>
        <source>Difficulty</source>
        <translation>Schwierigkeit</translation>
    </message>
    <message>
        <source>Easy</source>
        <translation>Leicht</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>Normal</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>Schwer</translation>
    </message>
</context>
<context>
    <name>ChinLobby</name>
    <message>
        <source>Classic</source>
        <translation>Klassisch</translation>
    </message>
    <message>
        <source>How fast?</source>
        <translation>Wie schnell?</translation>
    </message>
    <message>
        <source>Take turns against the clock. The quickest wins.</source>
        <translation>Reihum gegen die Uhr. Die kürzeste Gesamtzeit gewinnt.</translation>
    </message>
    <message>
        <source>Rounds: %1</source>
        <translation>Runden: %1</translation>
    </message>
    <message>
        <source>Fewer rounds</source>
        <translation>Weniger Runden</translation>
    </message>
    <message>
        <source>More rounds</source>
        <translation>Mehr Runden</translation>
    </message>
    <message>
        <source>Multiple choice</source>
        <translation>Mit Auswahl</translation>
    </message>
    <message>
        <source>Forgive spelling</source>
        <translation>Nachsichtig</translation>
    </message>
    <message>
        <source>Small mistakes count as right. The score does not go in the top 10.</source>
        <translation>Fast richtig zählt als richtig. Ohne Wertung.</translation>
    </message>
    <message>
        <source>Picture answers</source>
        <translation>Antworten als Bilder</translation>
    </message>
    <message>
        <source>Name twenty to win, or all of a smaller pack. Five wrong guesses end the game.</source>
        <translation>Nenne zwanzig, oder alle eines kleineren Pakets, um zu gewinnen. Nach fünf Fehlern ist Schluss.</translation>
    </message>
    <message>
        <source>Type the name</source>
        <translation>Namen tippen</translation>
    </message>
</context>
<context>
    <name>ChinPage</name>
    <message>
        <source>The whole pack!</source>
        <translation>Das ganze Paket!</translation>
    </message>
    <message>
        <source>Approved!</source>
        <translation>Besiegelt!</translation>
    </message>
    <message>
        <source>Game over</source>
        <translation>Spiel vorbei</translation>
    </message>
    <message>
        <source>The one that got away: %1</source>
        <translation>Dir entwischt: %1</translation>
    </message>
    <message>
        <source>There is not a chin left to show you. The Seal bows its mighty jaw.</source>
        <translation>Kein Kinn ist mehr übrig. Das Gütesiegel neigt seinen mächtigen Kiefer.</translation>
    </message>
    <message>
        <source>named</source>
        <translation>erkannt</translation>
    </message>
    <message>
        <source>wrong</source>
        <translation>falsch</translation>
    </message>
    <message>
        <source>time</source>
        <translation>Zeit</translation>
    </message>
    <message>
        <source>Round %1 of %2</source>
        <translation>Runde %1 von %2</translation>
    </message>
    <message>
        <source>Over to %1</source>
        <translation>%1 ist dran</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 s</translation>
    </message>
    <message>
        <source>Ready</source>
        <translation>Bereit</translation>
    </message>
    <message>
        <source>Multiple choice</source>
        <translation>Mit Auswahl</translation>
    </message>
    <message>
        <source>Look closely, and say what it is. Five wrong ends the game.</source>
        <translation>Sieh genau hin und sag, was es ist. Nach fünf Fehlern ist Schluss.</translation>
    </message>
    <message>
        <source>Well spotted!</source>
        <translation>Gut erkannt!</translation>
    </message>
</context>
<context>
    <name>ChoiceButton</name>
    <message>
        <source>%1% chance</source>
        <translation>%1 % Chance</translation>
    </message>
    <message>
        <source>Locked: %1</source>
        <translation>Gesperrt: %1</translation>
    </message>
    <message>
        <source>Choose: %1</source>
        <translation>Wählen: %1</translation>
    </message>
</context>
<context>
    <name>ChoiceForm</name>
    <message>
        <source>What the player can do</source>
        <translation>Was man tun kann</translation>
    </message>
    <message>
        <source>Locked for some players</source>
        <translation>Nicht für alle offen</translation>
    </message>
    <message>
        <source>Roll the dice</source>
        <translation>Würfeln</translation>
    </message>
    <message>
        <source>Two dice must reach a target, or it goes wrong</source>
        <translation>Zwei Würfel müssen ein Ziel erreichen, sonst geht es schief</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>Ziel</translation>
    </message>
    <message>
        <source>Add to the dice</source>
        <translation>Zum Wurf addieren</translation>
    </message>
    <message>
        <source>If it goes wrong</source>
        <translation>Wenn es schiefgeht</translation>
    </message>
    <message>
        <source>Other results for some classes</source>
        <translation>Andere Folgen für manche Klassen</translation>
    </message>
    <message>
        <source>Add a result for a class</source>
        <translation>Neue Folge für eine Klasse</translation>
    </message>
    <message>
        <source>Picture on its button</source>
        <translation>Bild auf dem Knopf</translation>
    </message>
</context>
<context>
    <name>ChoiceRow</name>
    <message>
        <source>What the player can do</source>
        <translation>Was man tun kann</translation>
    </message>
    <message>
        <source>Choice %1</source>
        <translation>Wahl %1</translation>
    </message>
    <message>
        <source>Leads to: %1</source>
        <translation>Führt zu: %1</translation>
    </message>
    <message>
        <source>Write the next scene</source>
        <translation>Nächste Szene schreiben</translation>
    </message>
</context>
<context>
    <name>ChoicesEntry</name>
    <message>
        <source>Choices. Tick each right one.</source>
        <translation>Antworten. Hake jede richtige ab.</translation>
    </message>
    <message>
        <source>Choice %1 is right</source>
        <translation>Antwort %1 ist richtig</translation>
    </message>
    <message>
        <source>Choice %1</source>
        <translation>Wahl %1</translation>
    </message>
    <message>
        <source>Add a choice</source>
        <translation>Neue Wahl</translation>
    </message>
    <message>
        <source>With no wrong choice, players have to type the answer.</source>
        <translation>Ohne falsche Antwort muss man die Antwort eintippen.</translation>
    </message>
    <message>
        <source>Shuffle the choices</source>
        <translation>Antworten mischen</translation>
    </message>
    <message>
        <source>Turn it off for “all of the above”</source>
        <translation>Ausschalten bei „alle genannten“</translation>
    </message>
</context>
<context>
    <name>ClassForm</name>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Description</source>
        <translation>Beschreibung</translation>
    </message>
    <message>
        <source>Picture</source>
        <translation>Bild</translation>
    </message>
    <message>
        <source>Starts with</source>
        <translation>Startet mit</translation>
    </message>
    <message>
        <source>as usual</source>
        <translation>wie üblich</translation>
    </message>
    <message>
        <source>Carries</source>
        <translation>Hat dabei</translation>
    </message>
</context>
<context>
    <name>ClassResultForm</name>
    <message>
        <source>For</source>
        <translation>Für</translation>
    </message>
</context>
<context>
    <name>ClassicStatus</name>
    <message>
        <source>%1 of %2</source>
        <translation>%1 von %2</translation>
    </message>
    <message>
        <source>Wrong guesses: %1 of %2</source>
        <translation>Fehler: %1 von %2</translation>
    </message>
</context>
<context>
    <name>CollectionPage</name>
    <message>
        <source>The collection</source>
        <translation>Die Sammlung</translation>
    </message>
</context>
<context>
    <name>ConditionForm</name>
    <message>
        <source>Only if all of this is true</source>
        <translation>Nur wenn all das zutrifft</translation>
    </message>
    <message>
        <source>The player’s class is</source>
        <translation>Die Klasse ist</translation>
    </message>
    <message>
        <source>The player has done</source>
        <translation>Hat getan</translation>
    </message>
    <message>
        <source>At least</source>
        <translation>Mindestens</translation>
    </message>
    <message>
        <source>any</source>
        <translation>egal</translation>
    </message>
    <message>
        <source>At most</source>
        <translation>Höchstens</translation>
    </message>
    <message>
        <source>The player carries</source>
        <translation>Die Figur trägt</translation>
    </message>
</context>
<context>
    <name>ConfirmSheet</name>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
</context>
<context>
    <name>ContinueButton</name>
    <message>
        <source>Continue</source>
        <translation>Weiter</translation>
    </message>
</context>
<context>
    <name>CropEntry</name>
    <message>
        <source>The photo, with the part that players see</source>
        <translation>Das Foto mit dem Ausschnitt fürs Spiel</translation>
    </message>
    <message>
        <source>What players see</source>
        <translation>Im Spiel zu sehen</translation>
    </message>
    <message>
        <source>Size of the crop</source>
        <translation>Größe des Ausschnitts</translation>
    </message>
    <message>
        <source>Crop from left to right</source>
        <translation>Ausschnitt von links nach rechts</translation>
    </message>
    <message>
        <source>Crop from top to bottom</source>
        <translation>Ausschnitt von oben nach unten</translation>
    </message>
</context>
<context>
    <name>DailyChip</name>
    <message>
        <source>Done for today</source>
        <translation>Heute geschafft</translation>
    </message>
    <message>
        <source>Today’s cards</source>
        <translation>Karten des Tages</translation>
    </message>
    <message numerus="yes">
        <source>%n day(s) in a row</source>
        <translation>
            <numerusform>Serie: %n Tag</numerusform>
            <numerusform>Serie: %n Tage</numerusform>
        </translation>
    </message>
    <message>
        <source>New cards every day</source>
        <translation>Jeden Tag neu</translation>
    </message>
</context>
<context>
    <name>DeedForm</name>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>What the ending says of it</source>
        <translation>Was das Ende darüber sagt</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>Punkte</translation>
    </message>
</context>
<context>
    <name>DeleteAccountPage</name>
    <message>
        <source>Delete my account</source>
        <translation>Mein Konto löschen</translation>
    </message>
    <message>
        <source>Your account, games and scores on %1 will be gone for good. What is stored on this device stays.</source>
        <translation>Dein Konto, deine Spiele und Ergebnisse auf %1 sind dann für immer weg. Was auf diesem Gerät gespeichert ist, bleibt.</translation>
    </message>
    <message>
        <source>Password</source>
        <translation>Passwort</translation>
    </message>
    <message>
        <source>Delete for good</source>
        <translation>Endgültig löschen</translation>
    </message>
</context>
<context>
    <name>DeleteProfileSheet</name>
    <message>
        <source>Delete %1?</source>
        <translation>%1 löschen?</translation>
    </message>
    <message>
        <source>Their album, badges, scores and saved games go too. This cannot be undone. To go ahead, type their name.</source>
        <translation>Album, Abzeichen, Punkte und gespeicherte Spiele werden mitgelöscht. Das lässt sich nicht rückgängig machen. Tippe zum Löschen den Namen ein.</translation>
    </message>
    <message>
        <source>Their name</source>
        <translation>Der Name</translation>
    </message>
    <message>
        <source>Keep</source>
        <translation>Behalten</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Löschen</translation>
    </message>
</context>
<context>
    <name>DetailsForm</name>
    <message>
        <source>Title</source>
        <translation>Titel</translation>
    </message>
    <message>
        <source>Description</source>
        <translation>Beschreibung</translation>
    </message>
    <message>
        <source>Made by</source>
        <translation>Erstellt von</translation>
    </message>
    <message>
        <source>Cover</source>
        <translation>Titelbild</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Exportieren</translation>
    </message>
    <message>
        <source>Export to</source>
        <translation>Exportieren nach</translation>
    </message>
    <message>
        <source>Yes, discard it</source>
        <translation>Ja, endgültig</translation>
    </message>
    <message>
        <source>Discard draft</source>
        <translation>Entwurf verwerfen</translation>
    </message>
    <message>
        <source>A second language, to show in the table</source>
        <translation>Eine zweite Sprache für die Tabelle</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Keine</translation>
    </message>
    <message>
        <source>An exhibition</source>
        <translation>Eine Ausstellung</translation>
    </message>
    <message>
        <source>Each picture opens large, with its whole label</source>
        <translation>Jedes Bild öffnet sich groß, mit seinem ganzen Text</translation>
    </message>
    <message>
        <source>A title in place of “Whose Chin?”</source>
        <translation>Ein Titel anstelle von „Wessen Kinn?“</translation>
    </message>
    <message>
        <source>For things, a question such as “What is this detail?”</source>
        <translation>Für Dinge eine Frage wie „Was ist das für ein Detail?“</translation>
    </message>
    <message>
        <source>Translations</source>
        <translation>Übersetzungen</translation>
    </message>
    <message>
        <source>Type them, or read them from a sheet</source>
        <translation>Eintippen oder aus einer Tabelle lesen</translation>
    </message>
</context>
<context>
    <name>DifficultyChoice</name>
    <message>
        <source>More of the picture, and the easiest hint first</source>
        <translation>Mehr vom Bild, und der leichteste Tipp zuerst</translation>
    </message>
    <message>
        <source>The chin, and what is around it</source>
        <translation>Das Kinn und was drumherum ist</translation>
    </message>
    <message>
        <source>Nothing but the chin</source>
        <translation>Nichts als das Kinn</translation>
    </message>
</context>
<context>
    <name>DraftPage</name>
    <message>
        <source>Undo</source>
        <translation>Rückgängig</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Wiederholen</translation>
    </message>
</context>
<context>
    <name>DuelStatus</name>
    <message>
        <source>Round %1 of %2</source>
        <translation>Runde %1 von %2</translation>
    </message>
</context>
<context>
    <name>EditButton</name>
    <message>
        <source>Edit %1</source>
        <translation>%1 bearbeiten</translation>
    </message>
</context>
<context>
    <name>EditorPage</name>
    <message>
        <source>Problems: %1</source>
        <translation>Probleme: %1</translation>
    </message>
    <message>
        <source>Tips: %1</source>
        <translation>Ratschläge: %1</translation>
    </message>
    <message>
        <source>Try it</source>
        <translation>Testen</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Fertig</translation>
    </message>
</context>
<context>
    <name>EmailField</name>
    <message>
        <source>Email</source>
        <translation>E-Mail</translation>
    </message>
</context>
<context>
    <name>EndingForm</name>
    <message>
        <source>Title</source>
        <translation>Titel</translation>
    </message>
    <message>
        <source>Story</source>
        <translation>Geschichte</translation>
    </message>
    <message>
        <source>Picture</source>
        <translation>Bild</translation>
    </message>
    <message>
        <source>Only in some games</source>
        <translation>Nur manchmal</translation>
    </message>
    <message>
        <source>Ends the story at once</source>
        <translation>Beendet die Geschichte sofort</translation>
    </message>
    <message>
        <source>Otherwise it waits until no quest is left</source>
        <translation>Sonst erst, wenn keine Quest mehr übrig ist</translation>
    </message>
    <message>
        <source>Counts as a defeat</source>
        <translation>Zählt als Niederlage</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>Punkte</translation>
    </message>
</context>
<context>
    <name>EnrolPage</name>
    <message>
        <source>Server</source>
        <translation>Server</translation>
    </message>
    <message>
        <source>Enrolled kiosks take their packs from one server, and share their boards. Its operator makes the key with parlour-server add-venue.</source>
        <translation>Registrierte Kioske holen ihre Pakete von einem Server und teilen ihre Bestenlisten. Wer ihn betreibt, erzeugt den Schlüssel mit parlour-server add-venue.</translation>
    </message>
    <message>
        <source>Server’s address</source>
        <translation>Serveradresse</translation>
    </message>
    <message>
        <source>Venue’s key</source>
        <translation>Standortschlüssel</translation>
    </message>
    <message>
        <source>Enrol</source>
        <translation>Registrieren</translation>
    </message>
    <message>
        <source>%1, on %2</source>
        <translation>%1, auf %2</translation>
    </message>
    <message>
        <source>Catching up…</source>
        <translation>Abgleich läuft…</translation>
    </message>
    <message>
        <source>Visitors can play as usual. Their scores are sent when the server is back.</source>
        <translation>Gäste können wie gewohnt spielen. Ihre Ergebnisse werden gesendet, sobald der Server wieder da ist.</translation>
    </message>
    <message>
        <source>Up to date at %1.</source>
        <translation>Abgeglichen um %1.</translation>
    </message>
    <message>
        <source>This connection is not encrypted, so others on the network could read the key.</source>
        <translation>Diese Verbindung ist unverschlüsselt. Andere im Netzwerk könnten den Schlüssel mitlesen.</translation>
    </message>
    <message>
        <source>Catch up now</source>
        <translation>Jetzt abgleichen</translation>
    </message>
    <message>
        <source>Stop using this server</source>
        <translation>Server nicht mehr nutzen</translation>
    </message>
    <message>
        <source>This kiosk’s name on the server</source>
        <translation>Name dieses Kiosks auf dem Server</translation>
    </message>
</context>
<context>
    <name>Epilogue</name>
    <message>
        <source>Endings found: %1 of %2</source>
        <translation>Enden gefunden: %1 von %2</translation>
    </message>
    <message>
        <source>The path you took</source>
        <translation>Dein Weg</translation>
    </message>
</context>
<context>
    <name>EveryoneInfo</name>
    <message>
        <source>Memory for everyone</source>
        <translation>Memory für alle</translation>
    </message>
    <message>
        <source>The same cards on every phone. Who is first?</source>
        <translation>Auf jedem Handy dieselben Karten. Wer ist zuerst fertig?</translation>
    </message>
    <message>
        <source>Everyone has the same cards, shuffled differently. Turn over two at a time, and find all the pairs.</source>
        <translation>Alle haben dieselben Karten, aber anders gemischt. Decke immer zwei auf und finde alle Paare.</translation>
    </message>
    <message>
        <source>The first to finish wins. The others are placed by their time, or by how many pairs they have found.</source>
        <translation>Wer zuerst fertig ist, gewinnt. Bei den anderen zählt die Zeit oder die Zahl der gefundenen Paare.</translation>
    </message>
</context>
<context>
    <name>EveryonePage</name>
    <message>
        <source>Place %1</source>
        <translation>Platz %1</translation>
    </message>
    <message>
        <source>Not a pair.</source>
        <translation>Kein Paar.</translation>
    </message>
    <message numerus="yes">
        <source>%1 of %n pair(s)</source>
        <translation>
            <numerusform>%1 von %n Paar</numerusform>
            <numerusform>%1 von %n Paaren</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 of %2 have finished</source>
        <translation>%1 von %2 sind fertig</translation>
    </message>
    <message>
        <source>Who is ahead</source>
        <translation>Wer vorn liegt</translation>
    </message>
    <message>
        <source>Find the pairs on your phone!</source>
        <translation>Finde die Paare auf deinem Handy!</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 von %2</translation>
    </message>
</context>
<context>
    <name>ExhibitView</name>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>Previous one</source>
        <translation>Voriges</translation>
    </message>
    <message>
        <source>Next one</source>
        <translation>Nächstes</translation>
    </message>
</context>
<context>
    <name>FaceForm</name>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Other names that count, one to a line</source>
        <translation>Weitere gültige Namen, einer pro Zeile</translation>
    </message>
    <message>
        <source>Up to three hints, hardest first, one to a line</source>
        <translation>Bis zu drei Tipps, der schwerste zuerst, einer pro Zeile</translation>
    </message>
    <message>
        <source>Difficulty</source>
        <translation>Schwierigkeit</translation>
    </message>
    <message>
        <source>Easy</source>
        <translation>Leicht</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>Mittel</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>Schwer</translation>
    </message>
    <message>
        <source>The chin in words, for screen readers</source>
        <translation>Das Kinn in Worten, für Screenreader</translation>
    </message>
    <message>
        <source>Credit</source>
        <translation>Quelle</translation>
    </message>
    <message>
        <source>Photo</source>
        <translation>Foto</translation>
    </message>
    <message>
        <source>Their story, or the object’s label</source>
        <translation>Die Geschichte der Person oder der Text zum Objekt</translation>
    </message>
</context>
<context>
    <name>FaceOverview</name>
    <message>
        <source>Add photos of faces, or drop them here. Each is named after its file.</source>
        <translation>Füge Fotos von Gesichtern hinzu oder zieh sie hierher. Jedes heißt wie seine Datei.</translation>
    </message>
    <message>
        <source>What players see of %1</source>
        <translation>Was man von %1 sieht</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Name %1</source>
        <translation>Name %1</translation>
    </message>
</context>
<context>
    <name>FamilyTable</name>
    <message>
        <source>The last seven days</source>
        <translation>Die letzten 7 Tage</translation>
    </message>
    <message>
        <source>All time</source>
        <translation>Gesamt</translation>
    </message>
    <message>
        <source>Ready for a game</source>
        <translation>Bereit für ein Spiel</translation>
    </message>
    <message>
        <source>best at %1</source>
        <translation>am besten in %1</translation>
    </message>
    <message>
        <source>Place %1</source>
        <translation>Platz %1</translation>
    </message>
    <message numerus="yes">
        <source>%n point(s)</source>
        <translation>
            <numerusform>%n Punkt</numerusform>
            <numerusform>%n Punkte</numerusform>
        </translation>
    </message>
    <message>
        <source>Who else plays here?</source>
        <translation>Wer spielt hier noch?</translation>
    </message>
    <message>
        <source>You get a point for each game that you finish, and one more for winning it.</source>
        <translation>Für jedes beendete Spiel gibt es einen Punkt, und für einen Sieg noch einen.</translation>
    </message>
    <message>
        <source>Add someone</source>
        <translation>Jemanden hinzufügen</translation>
    </message>
</context>
<context>
    <name>FateForm</name>
    <message>
        <source>Tell the player’s fate</source>
        <translation>Das Schicksal erzählen</translation>
    </message>
    <message>
        <source>A last sentence that depends on two stats</source>
        <translation>Ein letzter Satz, der von zwei Werten abhängt</translation>
    </message>
    <message>
        <source>First stat</source>
        <translation>Erster Wert</translation>
    </message>
    <message>
        <source>Second stat</source>
        <translation>Zweiter Wert</translation>
    </message>
    <message>
        <source>Update the texts below</source>
        <translation>Texte anpassen</translation>
    </message>
    <message>
        <source>The fate changes at these numbers</source>
        <translation>Bei diesen Zahlen ändert sich das Schicksal</translation>
    </message>
</context>
<context>
    <name>FilePage</name>
    <message>
        <source>Save here</source>
        <translation>Hier speichern</translation>
    </message>
    <message>
        <source>Use this whole folder</source>
        <translation>Ganzen Ordner nehmen</translation>
    </message>
    <message>
        <source>Up one folder</source>
        <translation>Einen Ordner höher</translation>
    </message>
    <message>
        <source>Folder</source>
        <translation>Ordner</translation>
    </message>
    <message>
        <source>Go to %1</source>
        <translation>Zu %1</translation>
    </message>
    <message>
        <source>There are no folders in this one.</source>
        <translation>Hier gibt es keine Ordner.</translation>
    </message>
    <message>
        <source>There is nothing here to choose.</source>
        <translation>Hier gibt es nichts zu wählen.</translation>
    </message>
    <message>
        <source>Use the ticked pictures (%1)</source>
        <translation>Markierte Bilder nehmen (%1)</translation>
    </message>
    <message>
        <source>There is nothing to choose at that path.</source>
        <translation>Unter diesem Pfad gibt es nichts zu wählen.</translation>
    </message>
</context>
<context>
    <name>FindingsSheet</name>
    <message>
        <source>Problems to fix first</source>
        <translation>Das ist noch zu beheben</translation>
    </message>
    <message>
        <source>Tips</source>
        <translation>Ratschläge</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
</context>
<context>
    <name>FindsView</name>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>Carry on</source>
        <translation>Weitermachen</translation>
    </message>
</context>
<context>
    <name>FlipPage</name>
    <message>
        <source>Turn the card</source>
        <translation>Karte umdrehen</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 von %2</translation>
    </message>
    <message>
        <source>Previous card</source>
        <translation>Vorige Karte</translation>
    </message>
    <message>
        <source>Next card</source>
        <translation>Nächste Karte</translation>
    </message>
</context>
<context>
    <name>FormPage</name>
    <message>
        <source>Send it unencrypted?</source>
        <translation>Unverschlüsselt senden?</translation>
    </message>
    <message>
        <source>%1 does not use encryption, so others on the network could read your password. Go on only if you trust the network, and use this password nowhere else.</source>
        <translation>%1 verschlüsselt nicht. Andere im Netzwerk könnten dein Passwort mitlesen. Mach nur weiter, wenn du dem Netzwerk vertraust, und nutze dieses Passwort nirgendwo sonst.</translation>
    </message>
    <message>
        <source>Don’t send</source>
        <translation>Nicht senden</translation>
    </message>
    <message>
        <source>Send it</source>
        <translation>Senden</translation>
    </message>
</context>
<context>
    <name>Format</name>
    <message>
        <source>Row %1, column %2</source>
        <translation>Reihe %1, Spalte %2</translation>
    </message>
    <message>
        <source>Board %1</source>
        <translation>Brett %1</translation>
    </message>
    <message>
        <source>%1 played</source>
        <translation>%1 gespielt</translation>
    </message>
    <message>
        <source>%1 won</source>
        <translation>%1 gewonnen</translation>
    </message>
</context>
<context>
    <name>Gallery</name>
    <message>
        <source>Number %1, still to find</source>
        <translation>Nummer %1, noch nicht gefunden</translation>
    </message>
</context>
<context>
    <name>GalleryEnding</name>
    <message>
        <source>See them all</source>
        <translation>Alle ansehen</translation>
    </message>
    <message>
        <source>Leaderboard</source>
        <translation>Bestenliste</translation>
    </message>
    <message>
        <source>Back to the editor</source>
        <translation>Zurück zum Editor</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>Start</translation>
    </message>
</context>
<context>
    <name>GameInfo</name>
    <message>
        <source>Two players</source>
        <translation>Zu zweit</translation>
    </message>
    <message>
        <source>Bot</source>
        <translation>Bot</translation>
    </message>
    <message>
        <source>End the game</source>
        <translation>Spiel beenden</translation>
    </message>
    <message>
        <source>End this game for everyone?</source>
        <translation>Dieses Spiel für alle beenden?</translation>
    </message>
</context>
<context>
    <name>GamePicker</name>
    <message>
        <source>Which game?</source>
        <translation>Welches Spiel?</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>For one player</source>
        <translation>Für eine Person</translation>
    </message>
    <message>
        <source>For %1 players</source>
        <translation>Für %1 Spieler</translation>
    </message>
    <message>
        <source>For up to %1 players</source>
        <translation>Für bis zu %1 Spieler</translation>
    </message>
    <message>
        <source>For %1 to %2 players</source>
        <translation>Für %1 bis %2 Spieler</translation>
    </message>
    <message>
        <source>%1. The others watch.</source>
        <translation>%1. Die anderen sehen zu.</translation>
    </message>
</context>
<context>
    <name>GameTile</name>
    <message>
        <source>Continue: %1</source>
        <translation>Weiter: %1</translation>
    </message>
    <message>
        <source>%1 · best time %2</source>
        <translation>%1 · Bestzeit %2</translation>
    </message>
    <message>
        <source>Best score %1</source>
        <translation>Punkterekord %1</translation>
    </message>
</context>
<context>
    <name>GetReady</name>
    <message>
        <source>Get ready!</source>
        <translation>Auf die Plätze!</translation>
    </message>
</context>
<context>
    <name>GridStepper</name>
    <message>
        <source>%1 × %2 grid</source>
        <translation>Raster %1 × %2</translation>
    </message>
    <message>
        <source>Smaller grid</source>
        <translation>Kleineres Raster</translation>
    </message>
    <message>
        <source>Larger grid</source>
        <translation>Größeres Raster</translation>
    </message>
</context>
<context>
    <name>HelpSheet</name>
    <message>
        <source>How to play</source>
        <translation>So geht’s</translation>
    </message>
    <message>
        <source>Got it</source>
        <translation>Alles klar</translation>
    </message>
    <message>
        <source>Points and stars</source>
        <translation>Punkte und Sterne</translation>
    </message>
</context>
<context>
    <name>HistoryPage</name>
    <message>
        <source>My games</source>
        <translation>Meine Spiele</translation>
    </message>
    <message>
        <source>All</source>
        <translation>Alle</translation>
    </message>
    <message>
        <source>Unfinished</source>
        <translation>Offen</translation>
    </message>
    <message>
        <source>Finished</source>
        <translation>Beendet</translation>
    </message>
    <message>
        <source>No games here yet.</source>
        <translation>Noch keine Spiele.</translation>
    </message>
    <message>
        <source>d MMM yyyy, HH:mm</source>
        <translation>d. MMM yyyy, HH:mm</translation>
    </message>
    <message>
        <source>Won</source>
        <translation>Gewonnen</translation>
    </message>
    <message>
        <source>Drawn</source>
        <translation>Remis</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>Verloren</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Fortsetzen</translation>
    </message>
    <message>
        <source>Replay %1, %2, %3</source>
        <translation>Wiederholung: %1, %2, %3</translation>
    </message>
    <message>
        <source>Resume %1, %2</source>
        <translation>Fortsetzen: %1, %2</translation>
    </message>
    <message>
        <source>Hosted</source>
        <translation>Geleitet</translation>
    </message>
    <message>
        <source>The pack for this game has been deleted, so there is no replay.</source>
        <translation>Das Paket für dieses Spiel wurde gelöscht, darum gibt es keine Wiederholung.</translation>
    </message>
    <message>
        <source>Results of %1, %2, %3</source>
        <translation>Ergebnisse von %1, %2, %3</translation>
    </message>
</context>
<context>
    <name>HomePage</name>
    <message>
        <source>Parlour</source>
        <translation>Parlour</translation>
    </message>
    <message>
        <source>Stats</source>
        <translation>Statistik</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Einstellungen</translation>
    </message>
    <message>
        <source>Play together</source>
        <translation>Zusammen spielen</translation>
    </message>
    <message>
        <source>Studio</source>
        <translation>Studio</translation>
    </message>
    <message>
        <source>Album</source>
        <translation>Album</translation>
    </message>
</context>
<context>
    <name>HostBar</name>
    <message>
        <source>Everyone’s answers</source>
        <translation>Alle Antworten</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>Auslassen</translation>
    </message>
    <message>
        <source>+%1 s</source>
        <translation>+%1 s</translation>
    </message>
    <message>
        <source>Add time</source>
        <translation>Mehr Zeit</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Fortsetzen</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Weiter</translation>
    </message>
    <message>
        <source>Show the answer</source>
        <translation>Antwort zeigen</translation>
    </message>
    <message>
        <source>Close the vote</source>
        <translation>Abstimmung beenden</translation>
    </message>
    <message>
        <source>Draw lots</source>
        <translation>Auslosen</translation>
    </message>
    <message>
        <source>Finish</source>
        <translation>Beenden</translation>
    </message>
</context>
<context>
    <name>HostPanel</name>
    <message>
        <source>Invite others</source>
        <translation>Andere einladen</translation>
    </message>
    <message>
        <source>Everyone on your Wi-Fi can join from a phone, by scanning a code. They need no app, account or internet.</source>
        <translation>Alle in deinem WLAN scannen einen Code und spielen am Handy mit. Ohne App, Konto oder Internet.</translation>
    </message>
    <message>
        <source>A room on the server is for people anywhere.</source>
        <translation>Ein Raum auf dem Server ist von überall erreichbar.</translation>
    </message>
    <message>
        <source>Host a party</source>
        <translation>Party starten</translation>
    </message>
    <message>
        <source>Host on the server</source>
        <translation>Raum auf dem Server</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>Ergebnisse</translation>
    </message>
</context>
<context>
    <name>HostSheets</name>
    <message>
        <source>A phone is now the remote control.</source>
        <translation>Ein Handy ist jetzt die Fernbedienung.</translation>
    </message>
    <message>
        <source>Room options</source>
        <translation>Raumoptionen</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Fertig</translation>
    </message>
</context>
<context>
    <name>HostedPage</name>
    <message>
        <source>Results</source>
        <translation>Ergebnisse</translation>
    </message>
    <message>
        <source>All</source>
        <translation>Alle</translation>
    </message>
    <message>
        <source>When you have hosted a game, its results are kept here.</source>
        <translation>Wenn du ein Spiel geleitet hast, stehen seine Ergebnisse hier.</translation>
    </message>
    <message>
        <source>d MMM yyyy, HH:mm</source>
        <translation>d. MMM yyyy, HH:mm</translation>
    </message>
    <message numerus="yes">
        <source>%n player(s)</source>
        <translation>
            <numerusform>%n Spieler</numerusform>
            <numerusform>%n Spieler</numerusform>
        </translation>
    </message>
    <message>
        <source>Each player’s progress</source>
        <translation>Fortschritt aller Spieler</translation>
    </message>
</context>
<context>
    <name>ImportDrop</name>
    <message>
        <source>Drop to import</source>
        <translation>Zum Importieren ablegen</translation>
    </message>
</context>
<context>
    <name>ImportPage</name>
    <message>
        <source>Does this look right?</source>
        <translation>Stimmt das so?</translation>
    </message>
    <message>
        <source>What is in column %1?</source>
        <translation>Was steht in Spalte %1?</translation>
    </message>
    <message>
        <source>Row %1 is a header</source>
        <translation>Zeile %1 ist eine Kopfzeile</translation>
    </message>
    <message>
        <source>Kind of pack</source>
        <translation>Art des Pakets</translation>
    </message>
    <message>
        <source>Columns are split at</source>
        <translation>Spalten trennen bei</translation>
    </message>
    <message>
        <source>Sheet</source>
        <translation>Blatt</translation>
    </message>
    <message>
        <source>Alphabet</source>
        <translation>Alphabet</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>Titel</translation>
    </message>
    <message>
        <source>Skipped</source>
        <translation>Ausgelassen</translation>
    </message>
    <message>
        <source>Guessed</source>
        <translation>Vermutet</translation>
    </message>
    <message>
        <source>Add them</source>
        <translation>Hinzufügen</translation>
    </message>
    <message>
        <source>Make the pack</source>
        <translation>Paket erstellen</translation>
    </message>
    <message>
        <source>An exhibition</source>
        <translation>Eine Ausstellung</translation>
    </message>
    <message>
        <source>Each picture opens large, with its whole label</source>
        <translation>Jedes Bild öffnet sich groß, mit seinem ganzen Text</translation>
    </message>
</context>
<context>
    <name>ImportWords</name>
    <message>
        <source>Pairs</source>
        <translation>Paare</translation>
    </message>
    <message>
        <source>Faces</source>
        <translation>Gesichter</translation>
    </message>
    <message>
        <source>Quiz</source>
        <translation>Quiz</translation>
    </message>
    <message>
        <source>Leave out</source>
        <translation>Weglassen</translation>
    </message>
    <message>
        <source>Question</source>
        <translation>Frage</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>First name</source>
        <translation>Vorname</translation>
    </message>
    <message>
        <source>Last name</source>
        <translation>Nachname</translation>
    </message>
    <message>
        <source>Picture</source>
        <translation>Bild</translation>
    </message>
    <message>
        <source>Answer</source>
        <translation>Antwort</translation>
    </message>
    <message>
        <source>Other side</source>
        <translation>Andere Seite</translation>
    </message>
    <message>
        <source>Other side’s picture</source>
        <translation>Bild der anderen Seite</translation>
    </message>
    <message>
        <source>Sound</source>
        <translation>Ton</translation>
    </message>
    <message>
        <source>Credit</source>
        <translation>Quelle</translation>
    </message>
    <message>
        <source>Other names</source>
        <translation>Andere Namen</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Tipp</translation>
    </message>
    <message>
        <source>Difficulty</source>
        <translation>Schwierigkeit</translation>
    </message>
    <message>
        <source>Chin in words</source>
        <translation>Kinn in Worten</translation>
    </message>
    <message>
        <source>Choice</source>
        <translation>Auswahl</translation>
    </message>
    <message>
        <source>Right answer</source>
        <translation>Richtige Antwort</translation>
    </message>
    <message>
        <source>Wrong answer</source>
        <translation>Falsche Antwort</translation>
    </message>
    <message>
        <source>Seconds</source>
        <translation>Sekunden</translation>
    </message>
    <message>
        <source>Explanation</source>
        <translation>Erklärung</translation>
    </message>
    <message>
        <source>Kind of question</source>
        <translation>Art der Frage</translation>
    </message>
    <message>
        <source>Tabs</source>
        <translation>Tabs</translation>
    </message>
    <message>
        <source>Semicolons</source>
        <translation>Semikolons</translation>
    </message>
    <message>
        <source>Bars</source>
        <translation>Senkrechte Striche</translation>
    </message>
    <message>
        <source>Commas</source>
        <translation>Kommas</translation>
    </message>
    <message>
        <source>Arrows</source>
        <translation>Pfeile</translation>
    </message>
    <message>
        <source>Equals signs</source>
        <translation>Gleichzeichen</translation>
    </message>
    <message>
        <source>Dashes</source>
        <translation>Striche</translation>
    </message>
    <message>
        <source>Colons</source>
        <translation>Doppelpunkte</translation>
    </message>
    <message>
        <source>Question marks</source>
        <translation>Fragezeichen</translation>
    </message>
    <message>
        <source>Dots</source>
        <translation>Punkte</translation>
    </message>
    <message>
        <source>Brackets</source>
        <translation>Klammern</translation>
    </message>
    <message>
        <source>Wide gaps</source>
        <translation>Große Lücken</translation>
    </message>
    <message>
        <source>Slashes</source>
        <translation>Schrägstriche</translation>
    </message>
    <message>
        <source>The first space</source>
        <translation>Erstes Leerzeichen</translation>
    </message>
    <message>
        <source>A new line</source>
        <translation>Neue Zeile</translation>
    </message>
    <message>
        <source>Nothing</source>
        <translation>Nichts</translation>
    </message>
    <message>
        <source>Western</source>
        <translation>Westlich</translation>
    </message>
    <message>
        <source>Central European</source>
        <translation>Mitteleuropäisch</translation>
    </message>
    <message>
        <source>Cyrillic</source>
        <translation>Kyrillisch</translation>
    </message>
    <message>
        <source>Greek</source>
        <translation>Griechisch</translation>
    </message>
    <message>
        <source>Turkish</source>
        <translation>Türkisch</translation>
    </message>
    <message>
        <source>Hebrew</source>
        <translation>Hebräisch</translation>
    </message>
    <message>
        <source>Arabic</source>
        <translation>Arabisch</translation>
    </message>
    <message>
        <source>Baltic</source>
        <translation>Baltisch</translation>
    </message>
    <message>
        <source>Japanese</source>
        <translation>Japanisch</translation>
    </message>
    <message>
        <source>Chinese</source>
        <translation>Chinesisch</translation>
    </message>
    <message>
        <source>Korean</source>
        <translation>Koreanisch</translation>
    </message>
    <message>
        <source>Word or name</source>
        <translation>Wort oder Name</translation>
    </message>
    <message>
        <source>Fact or label</source>
        <translation>Fakt oder Beschriftung</translation>
    </message>
</context>
<context>
    <name>Invitation</name>
    <message>
        <source>Room code %1</source>
        <translation>Raumcode %1</translation>
    </message>
    <message>
        <source>on %1</source>
        <translation>auf %1</translation>
    </message>
    <message>
        <source>Only this device can join: it is not on a network.</source>
        <translation>Nur dieses Gerät kann beitreten: Es ist in keinem Netzwerk.</translation>
    </message>
    <message>
        <source>Copied</source>
        <translation>Kopiert</translation>
    </message>
    <message>
        <source>Copy link</source>
        <translation>Link kopieren</translation>
    </message>
    <message>
        <source>Scan to join</source>
        <translation>Scannen und mitspielen</translation>
    </message>
    <message>
        <source>Or press Find nearby in Parlour, or open this in a browser:</source>
        <translation>Oder in Parlour „In der Nähe“ drücken oder dies im Browser öffnen:</translation>
    </message>
</context>
<context>
    <name>ItemForm</name>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Picture</source>
        <translation>Bild</translation>
    </message>
</context>
<context>
    <name>JoinCard</name>
    <message>
        <source>The room is locked</source>
        <translation>Der Raum ist gesperrt</translation>
    </message>
    <message>
        <source>Scan to join</source>
        <translation>Scannen und mitspielen</translation>
    </message>
    <message>
        <source>Only this device can join: it is not on a network.</source>
        <translation>Nur dieses Gerät kann beitreten: Es ist in keinem Netzwerk.</translation>
    </message>
    <message>
        <source>or open this in a browser:</source>
        <translation>oder im Browser öffnen:</translation>
    </message>
</context>
<context>
    <name>JoinHelpNote</name>
    <message>
        <source>Nobody has got in yet. Phones must be on the same Wi-Fi as this device.</source>
        <translation>Noch ist niemand drin. Die Handys müssen im selben WLAN sein wie dieses Gerät.</translation>
    </message>
    <message>
        <source>Can’t they join?</source>
        <translation>Kommt niemand rein?</translation>
    </message>
</context>
<context>
    <name>JoinHelpSheet</name>
    <message>
        <source>Can’t they join?</source>
        <translation>Kommt niemand rein?</translation>
    </message>
    <message>
        <source>Phones must be on the same Wi-Fi as this device, not on mobile data or a VPN.</source>
        <translation>Die Handys müssen im selben WLAN sein wie dieses Gerät, nicht im Mobilfunknetz oder in einem VPN.</translation>
    </message>
    <message>
        <source>The guest Wi-Fi of a school or hotel often keeps devices apart. A phone’s hotspot does not: put everyone on that.</source>
        <translation>Das Gäste-WLAN einer Schule oder eines Hotels trennt Geräte oft voneinander. Der Hotspot eines Handys nicht: Verbinde alle damit.</translation>
    </message>
    <message>
        <source>A firewall on this device must let Parlour take connections.</source>
        <translation>Eine Firewall auf diesem Gerät muss Parlour Verbindungen annehmen lassen.</translation>
    </message>
    <message>
        <source>The code leads to %1. This device is on other networks too:</source>
        <translation>Der Code führt zu %1. Dieses Gerät ist auch in anderen Netzen:</translation>
    </message>
    <message>
        <source>Use %1</source>
        <translation>%1 verwenden</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Fertig</translation>
    </message>
</context>
<context>
    <name>JoinPanel</name>
    <message>
        <source>Join a room</source>
        <translation>Raum beitreten</translation>
    </message>
    <message>
        <source>Type the code or the address on the host’s screen.</source>
        <translation>Gib den Code oder die Adresse vom Bildschirm des Gastgebers ein.</translation>
    </message>
    <message>
        <source>Code, link or address</source>
        <translation>Code, Link oder Adresse</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Join</source>
        <translation>Beitreten</translation>
    </message>
    <message>
        <source>Looking…</source>
        <translation>Suche…</translation>
    </message>
    <message>
        <source>Find nearby</source>
        <translation>In der Nähe</translation>
    </message>
    <message>
        <source>Quick play</source>
        <translation>Sofort spielen</translation>
    </message>
    <message>
        <source>Back to room %1</source>
        <translation>Zurück zu Raum %1</translation>
    </message>
</context>
<context>
    <name>Keyboard</name>
    <message>
        <source>Keyboard</source>
        <translation>Tastatur</translation>
    </message>
    <message>
        <source>Shift</source>
        <translation>Umschalt</translation>
    </message>
    <message>
        <source>Erase</source>
        <translation>Löschen</translation>
    </message>
    <message>
        <source>Space</source>
        <translation>Leertaste</translation>
    </message>
    <message>
        <source>Enter</source>
        <translation>Eingabe</translation>
    </message>
    <message>
        <source>Hide the keyboard</source>
        <translation>Tastatur ausblenden</translation>
    </message>
</context>
<context>
    <name>KioskBar</name>
    <message>
        <source>Home</source>
        <translation>Start</translation>
    </message>
    <message>
        <source>Full height</source>
        <translation>Volle Höhe</translation>
    </message>
    <message>
        <source>Lower</source>
        <translation>Tiefer</translation>
    </message>
    <message>
        <source>Moves all controls to the lower part of the screen</source>
        <translation>Rückt alle Bedienelemente in den unteren Teil des Bildschirms</translation>
    </message>
    <message>
        <source>Easier to see and play</source>
        <translation>Leichter sehen und spielen</translation>
    </message>
    <message>
        <source>Changes the language</source>
        <translation>Wechselt die Sprache</translation>
    </message>
    <message>
        <source>Lock</source>
        <translation>Sperren</translation>
    </message>
    <message>
        <source>Goodbye</source>
        <translation>Tschüss</translation>
    </message>
</context>
<context>
    <name>KioskHomePage</name>
    <message>
        <source>Choose a game</source>
        <translation>Wähle ein Spiel</translation>
    </message>
    <message>
        <source>Parlour</source>
        <translation>Parlour</translation>
    </message>
    <message>
        <source>Host a party</source>
        <translation>Party starten</translation>
    </message>
    <message>
        <source>Kiosk</source>
        <translation>Kiosk</translation>
    </message>
    <message>
        <source>Look through the collection</source>
        <translation>Die Sammlung ansehen</translation>
    </message>
</context>
<context>
    <name>KnockoutPage</name>
    <message>
        <source>The other player did not finish.</source>
        <translation>Die andere Seite hat nicht weitergespielt.</translation>
    </message>
    <message>
        <source>Lots were drawn.</source>
        <translation>Das Los hat entschieden.</translation>
    </message>
    <message>
        <source>After two draws, the quicker player wins.</source>
        <translation>Nach zwei Unentschieden gewinnt, wer schneller war.</translation>
    </message>
    <message>
        <source>A draw! Play again.</source>
        <translation>Unentschieden! Noch einmal.</translation>
    </message>
    <message>
        <source>You have no opponent in this round, so you go through.</source>
        <translation>Du hast in dieser Runde keinen Gegner und kommst weiter.</translation>
    </message>
    <message>
        <source>You are through!</source>
        <translation>Du bist weiter!</translation>
    </message>
    <message>
        <source>You are out. Stay to watch the final!</source>
        <translation>Du bist raus. Bleib und sieh dir das Finale an!</translation>
    </message>
    <message>
        <source>You are watching.</source>
        <translation>Du siehst zu.</translation>
    </message>
    <message>
        <source>The final</source>
        <translation>Das Finale</translation>
    </message>
    <message>
        <source>Semi-finals</source>
        <translation>Halbfinale</translation>
    </message>
    <message>
        <source>Quarter-finals</source>
        <translation>Viertelfinale</translation>
    </message>
    <message>
        <source>Round %1 of %2</source>
        <translation>Runde %1 von %2</translation>
    </message>
    <message>
        <source>Knock-out</source>
        <translation>Turnier</translation>
    </message>
</context>
<context>
    <name>LabelSheet</name>
    <message>
        <source>Who played?</source>
        <translation>Wer hat gespielt?</translation>
    </message>
    <message>
        <source>Give a class’s games the same label, such as 7B, to follow each player’s progress.</source>
        <translation>Gib den Spielen einer Klasse dasselbe Etikett, etwa 7B, um den Fortschritt aller zu verfolgen.</translation>
    </message>
    <message>
        <source>Label</source>
        <translation>Etikett</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Speichern</translation>
    </message>
</context>
<context>
    <name>LeaderboardPage</name>
    <message>
        <source>Leaderboard</source>
        <translation>Bestenliste</translation>
    </message>
    <message>
        <source>Previous board</source>
        <translation>Vorige Bestenliste</translation>
    </message>
    <message>
        <source>Next board</source>
        <translation>Nächste Bestenliste</translation>
    </message>
    <message>
        <source>Today</source>
        <translation>Heute</translation>
    </message>
    <message>
        <source>This week</source>
        <translation>Diese Woche</translation>
    </message>
    <message>
        <source>All time</source>
        <translation>Gesamt</translation>
    </message>
    <message>
        <source>Top scores</source>
        <translation>Meiste Punkte</translation>
    </message>
    <message>
        <source>Best times</source>
        <translation>Bestzeiten</translation>
    </message>
    <message>
        <source>3 points for a win, 1 for a draw</source>
        <translation>3 Punkte pro Sieg, 1 pro Remis</translation>
    </message>
</context>
<context>
    <name>LevelStop</name>
    <message>
        <source>Level %1, locked</source>
        <translation>Level %1, gesperrt</translation>
    </message>
    <message>
        <source>Level %1, stars: %2</source>
        <translation>Level %1, Sterne: %2</translation>
    </message>
</context>
<context>
    <name>LobbyPage</name>
    <message>
        <source>Play this</source>
        <translation>Das spielen</translation>
    </message>
    <message>
        <source>Open the room</source>
        <translation>Raum öffnen</translation>
    </message>
    <message>
        <source>New game</source>
        <translation>Neues Spiel</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Spielen</translation>
    </message>
    <message>
        <source>Leaderboard</source>
        <translation>Bestenliste</translation>
    </message>
    <message>
        <source>How to play</source>
        <translation>So geht’s</translation>
    </message>
    <message>
        <source>For the server’s leaderboard</source>
        <translation>Für die Server-Bestenliste</translation>
    </message>
    <message>
        <source>Public: anyone may join</source>
        <translation>Öffentlich: Alle dürfen rein</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Fertig</translation>
    </message>
    <message>
        <source>Options</source>
        <translation>Optionen</translation>
    </message>
</context>
<context>
    <name>LockPage</name>
    <message>
        <source>Grown-ups’ lock</source>
        <translation>Kindersicherung</translation>
    </message>
    <message>
        <source>Choose 4 to 12 digits. Parlour will ask for them before deleting, the Studio, servers, joining a room and chat.</source>
        <translation>Wähle 4 bis 12 Ziffern. Parlour fragt danach beim Löschen, fürs Studio, für Server, fürs Betreten eines Raums und für den Chat.</translation>
    </message>
    <message>
        <source>The lock is on. Parlour asks for the PIN before deleting, the Studio, servers, joining a room and chat.</source>
        <translation>Die Sicherung ist an. Parlour fragt nach der PIN beim Löschen, fürs Studio, für Server, fürs Betreten eines Raums und für den Chat.</translation>
    </message>
    <message>
        <source>Take the lock off</source>
        <translation>Sicherung ausschalten</translation>
    </message>
</context>
<context>
    <name>LockSheet</name>
    <message>
        <source>Ask a grown-up</source>
        <translation>Frag einen Erwachsenen</translation>
    </message>
    <message>
        <source>That is not the PIN.</source>
        <translation>Das ist nicht die PIN.</translation>
    </message>
    <message>
        <source>Try again in %1.</source>
        <translation>Nächster Versuch in %1.</translation>
    </message>
    <message>
        <source>Someone has said that the PIN is forgotten. Unless you enter it, the lock comes off on %1.</source>
        <translation>Jemand hat die PIN als vergessen gemeldet. Gibst du sie nicht ein, endet die Sicherung am %1.</translation>
    </message>
    <message>
        <source>Enter the PIN.</source>
        <translation>Gib die PIN ein.</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>I forgot it</source>
        <translation>Vergessen</translation>
    </message>
    <message>
        <source>To have the lock come off in a day, enter these numbers: seven, two, nine, four.</source>
        <translation>Damit die Sperre in einem Tag aufgeht, gib diese Zahlen ein: sieben, zwei, neun, vier.</translation>
    </message>
</context>
<context>
    <name>LookCloserButton</name>
    <message>
        <source>Look closer</source>
        <translation>Genauer ansehen</translation>
    </message>
</context>
<context>
    <name>LookPage</name>
    <message>
        <source>Look</source>
        <translation>Aussehen</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>Titel</translation>
    </message>
    <message>
        <source>Parlour</source>
        <translation>Parlour</translation>
    </message>
    <message>
        <source>Logo</source>
        <translation>Logo</translation>
    </message>
    <message>
        <source>Choose a picture</source>
        <translation>Bild wählen</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>Table colour</source>
        <translation>Tischfarbe</translation>
    </message>
    <message>
        <source>Button colour</source>
        <translation>Tastenfarbe</translation>
    </message>
    <message>
        <source>Welcome</source>
        <translation>Begrüßung</translation>
    </message>
    <message>
        <source>A line or two for passers-by</source>
        <translation>Ein, zwei Zeilen für Vorbeigehende</translation>
    </message>
    <message>
        <source>Your colours stay as you give them. Text turns dark or light to suit.</source>
        <translation>Deine Farben bleiben, wie du sie angibst. Der Text wird passend dunkel oder hell.</translation>
    </message>
    <message>
        <source>Pictures on the welcome screen</source>
        <translation>Bilder auf dem Begrüßungsbildschirm</translation>
    </message>
    <message>
        <source>Remove picture %1</source>
        <translation>Bild %1 entfernen</translation>
    </message>
    <message>
        <source>Until you add some, it shows the pictures of your packs.</source>
        <translation>Bis du welche hinzufügst, zeigt er die Bilder deiner Pakete.</translation>
    </message>
    <message>
        <source>Add pictures</source>
        <translation>Bilder hinzufügen</translation>
    </message>
</context>
<context>
    <name>LookPreview</name>
    <message>
        <source>Preview</source>
        <translation>Vorschau</translation>
    </message>
</context>
<context>
    <name>Main</name>
    <message>
        <source>Parlour</source>
        <translation>Parlour</translation>
    </message>
    <message>
        <source>Leave this room before you join another.</source>
        <translation>Verlass diesen Raum, bevor du einem anderen beitrittst.</translation>
    </message>
    <message>
        <source>Parlour is busy with a pack. Open this one again afterwards.</source>
        <translation>Parlour arbeitet gerade an einem Paket. Öffne dieses danach noch einmal.</translation>
    </message>
</context>
<context>
    <name>MarksSheet</name>
    <message>
        <source>The answer: %1</source>
        <translation>Die Antwort: %1</translation>
    </message>
    <message>
        <source>Everyone</source>
        <translation>Alle</translation>
    </message>
    <message>
        <source>No answer</source>
        <translation>Keine Antwort</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>Richtig</translation>
    </message>
    <message>
        <source>Count it</source>
        <translation>Gilt</translation>
    </message>
    <message>
        <source>Count “%1” as right</source>
        <translation>„%1“ gelten lassen</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
</context>
<context>
    <name>MediaEntry</name>
    <message>
        <source>Press to change it</source>
        <translation>Zum Ändern drücken</translation>
    </message>
    <message>
        <source>None yet</source>
        <translation>Noch nichts</translation>
    </message>
    <message>
        <source>Listen to %1</source>
        <translation>%1 anhören</translation>
    </message>
    <message>
        <source>Remove %1</source>
        <translation>%1 entfernen</translation>
    </message>
</context>
<context>
    <name>MemberSheet</name>
    <message>
        <source>Unmute</source>
        <translation>Nicht mehr stumm</translation>
    </message>
    <message>
        <source>Mute</source>
        <translation>Stummschalten</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>This still applies if they join again on the same device. To keep everyone new out, lock the room.</source>
        <translation>Das gilt auch, wenn die Person mit demselben Gerät wiederkommt. Soll niemand Neues herein, sperre den Raum.</translation>
    </message>
    <message>
        <source>A new name</source>
        <translation>Ein neuer Name</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>Umbenennen</translation>
    </message>
    <message>
        <source>Make up a name</source>
        <translation>Namen ausdenken</translation>
    </message>
    <message>
        <source>Their answers in the last game will be deleted too. To keep those, rename them instead.</source>
        <translation>Die Antworten aus dem letzten Spiel werden auch gelöscht. Um sie zu behalten, benenne die Person lieber um.</translation>
    </message>
    <message>
        <source>Remove anyway</source>
        <translation>Doch entfernen</translation>
    </message>
</context>
<context>
    <name>MemoryCard</name>
    <message>
        <source>Card %1, %2, found</source>
        <translation>Karte %1, %2, gefunden</translation>
    </message>
    <message>
        <source>Card %1, %2</source>
        <translation>Karte %1, %2</translation>
    </message>
    <message>
        <source>Card %1, face down</source>
        <translation>Karte %1, verdeckt</translation>
    </message>
</context>
<context>
    <name>MemoryGuide</name>
    <message>
        <source>Turn two</source>
        <translation>Dreh zwei um</translation>
    </message>
    <message>
        <source>The same? Keep them</source>
        <translation>Gleich? Behalte sie</translation>
    </message>
    <message>
        <source>If not, try again</source>
        <translation>Sonst noch einmal</translation>
    </message>
</context>
<context>
    <name>MemoryInfo</name>
    <message>
        <source>Memory</source>
        <translation>Memory</translation>
    </message>
    <message>
        <source>Turn the cards and find the pairs</source>
        <translation>Deck Karten auf und finde die Paare</translation>
    </message>
    <message>
        <source>Forgetful bot</source>
        <translation>Schussel-Bot</translation>
    </message>
    <message>
        <source>Sharp bot</source>
        <translation>Schlauer Bot</translation>
    </message>
    <message>
        <source>Perfect bot</source>
        <translation>Perfekter Bot</translation>
    </message>
    <message>
        <source>Levels</source>
        <translation>Level</translation>
    </message>
    <message>
        <source>Free play</source>
        <translation>Freies Spiel</translation>
    </message>
    <message>
        <source>Daily</source>
        <translation>Täglich</translation>
    </message>
    <message>
        <source>Versus</source>
        <translation>Duell</translation>
    </message>
    <message>
        <source>A pair scores 100. Each further pair in a streak adds 25 more than the last, up to 100 extra. Playing alone, each second under 8 seconds a pair adds 10.</source>
        <translation>Ein Paar bringt 100 Punkte. Jedes weitere in einer Serie bringt 25 mehr als das vorige, bis zu 100 extra. Spielst du allein, gibt es 10 für jede Sekunde, die du unter 8 Sekunden pro Paar bleibst.</translation>
    </message>
    <message>
        <source>A miss on cards that you have never turned is free. A slip is a miss that you could have remembered: it costs 20 and ends the streak.</source>
        <translation>Ein Fehlgriff bei Karten, die du noch nie aufgedeckt hast, kostet nichts. Ein Patzer ist ein Fehlgriff, bei dem du es hättest wissen können: Er kostet 20 und beendet die Serie.</translation>
    </message>
    <message>
        <source>You get three stars for at most one slip to every three pairs, and two for at most one slip a pair.</source>
        <translation>Drei Sterne gibt es für höchstens einen Patzer auf drei Paare, zwei für höchstens einen Patzer pro Paar.</translation>
    </message>
    <message>
        <source>In Versus, a pair earns another turn, and the most pairs wins. In Daily, everyone gets the same cards, and only your first try counts for the top 10.</source>
        <translation>Im Duell bist du nach einem Paar noch mal dran, und wer die meisten Paare hat, gewinnt. Das Tagesspiel ist für alle gleich, und nur dein erster Versuch wird gewertet.</translation>
    </message>
    <message>
        <source>Level %1</source>
        <translation>Level %1</translation>
    </message>
    <message>
        <source>Daily, %1</source>
        <translation>Tagesspiel, %1</translation>
    </message>
    <message>
        <source>d MMM yyyy</source>
        <translation>d. MMM yyyy</translation>
    </message>
    <message>
        <source>Free play %1</source>
        <translation>Freies Spiel %1</translation>
    </message>
    <message>
        <source>%2 players, %1</source>
        <translation>%2 Spieler, %1</translation>
    </message>
    <message>
        <source>Memory for everyone</source>
        <translation>Memory für alle</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Level</translation>
    </message>
    <message>
        <source>Cards</source>
        <translation>Karten</translation>
    </message>
    <message>
        <source>No time limits</source>
        <translation>Keine Zeitlimits</translation>
    </message>
    <message>
        <source>Seconds before wrong cards turn back</source>
        <translation>Sekunden, bis falsche Karten umklappen</translation>
    </message>
    <message>
        <source>Quick flip</source>
        <translation>Schnell umdrehen</translation>
    </message>
    <message>
        <source>The wild card</source>
        <translation>Der Joker</translation>
    </message>
    <message>
        <source>Threes</source>
        <translation>Drillinge</translation>
    </message>
    <message>
        <source>Pairs by sound</source>
        <translation>Paare nach Gehör</translation>
    </message>
    <message>
        <source>Trading places</source>
        <translation>Platztausch</translation>
    </message>
    <message>
        <source>One card is wild. It makes a pair with any other card!</source>
        <translation>Eine Karte ist der Joker. Er passt zu jeder anderen Karte!</translation>
    </message>
    <message>
        <source>Find three cards that are the same.</source>
        <translation>Finde drei gleiche Karten.</translation>
    </message>
    <message>
        <source>Listen to each card, and find two that sound the same.</source>
        <translation>Hör dir jede Karte an und finde zwei, die gleich klingen.</translation>
    </message>
    <message>
        <source>When two cards do not match, they trade places. Watch where they go!</source>
        <translation>Passen zwei Karten nicht, tauschen sie die Plätze. Pass gut auf!</translation>
    </message>
    <message>
        <source>Head start for player</source>
        <translation>Vorsprung für Spieler</translation>
    </message>
    <message>
        <source>Nobody</source>
        <translation>Niemand</translation>
    </message>
    <message>
        <source>Pairs ahead</source>
        <translation>Paare Vorsprung</translation>
    </message>
    <message>
        <source>Turn over two cards. If they are the same, you keep them. If not, they turn back, so remember where they were! Find all the pairs to win.</source>
        <translation>Dreh zwei Karten um. Sind sie gleich, gehören sie dir. Sonst drehen sie sich zurück, also merk dir, wo sie liegen! Finde alle Paare, um zu gewinnen.</translation>
    </message>
    <message>
        <source>The clock starts with your first card.</source>
        <translation>Die Uhr startet mit deiner ersten Karte.</translation>
    </message>
</context>
<context>
    <name>MemoryLobby</name>
    <message>
        <source>Play level %1</source>
        <translation>Level %1 spielen</translation>
    </message>
    <message>
        <source>Your best time: %1</source>
        <translation>Deine Bestzeit: %1</translation>
    </message>
    <message>
        <source>Quick flip</source>
        <translation>Schnell umdrehen</translation>
    </message>
    <message>
        <source>With these options a game counts for your own bests, but not for the top 10.</source>
        <translation>Mit diesen Optionen zählt ein Spiel für deine Rekorde, aber nicht für die Top 10.</translation>
    </message>
    <message>
        <source>Choose the cards</source>
        <translation>Karten auswählen</translation>
    </message>
    <message>
        <source>A head start for %1</source>
        <translation>Vorsprung für %1</translation>
    </message>
    <message>
        <source>No head start</source>
        <translation>Kein Vorsprung</translation>
    </message>
    <message>
        <source>Head start for the player before</source>
        <translation>Vorsprung für den Spieler davor</translation>
    </message>
    <message>
        <source>Head start for the next player</source>
        <translation>Vorsprung für den nächsten Spieler</translation>
    </message>
    <message numerus="yes">
        <source>%n pair(s) ahead</source>
        <translation>
            <numerusform>%n Paar voraus</numerusform>
            <numerusform>%n Paare voraus</numerusform>
        </translation>
    </message>
    <message>
        <source>Smaller head start</source>
        <translation>Weniger Vorsprung</translation>
    </message>
    <message>
        <source>Larger head start</source>
        <translation>Mehr Vorsprung</translation>
    </message>
    <message numerus="yes">
        <source>%n day(s) in a row</source>
        <translation>
            <numerusform>Serie: %n Tag</numerusform>
            <numerusform>Serie: %n Tage</numerusform>
        </translation>
    </message>
    <message>
        <source>Today’s cards</source>
        <translation>Karten des Tages</translation>
    </message>
    <message>
        <source>Your first try today is the one that counts. Play again for fun, or come back tomorrow.</source>
        <translation>Dein erster Versuch heute zählt. Spiel zum Spaß noch einmal, oder komm morgen wieder.</translation>
    </message>
    <message>
        <source>Everyone gets the same cards today.</source>
        <translation>Heute bekommen alle dieselben Karten.</translation>
    </message>
    <message>
        <source>Everyone gets the same cards today. Only your first try counts for the top 10.</source>
        <translation>Heute bekommen alle dieselben Karten. Nur dein erster Versuch zählt für die Top 10.</translation>
    </message>
    <message>
        <source>Play the levels with any pack that is large enough</source>
        <translation>Spiel die Level mit jedem Paket, das groß genug ist</translation>
    </message>
    <message>
        <source>Wrong cards turn back after half a second</source>
        <translation>Falsche Karten bleiben eine halbe Sekunde offen</translation>
    </message>
    <message numerus="yes">
        <source>Wrong cards turn back after %n second(s)</source>
        <translation>
            <numerusform>Falsche Karten bleiben %n Sekunde offen</numerusform>
            <numerusform>Falsche Karten bleiben %n Sekunden offen</numerusform>
        </translation>
    </message>
    <message>
        <source>Turn them back sooner</source>
        <translation>Früher umdrehen</translation>
    </message>
    <message>
        <source>Turn them back later</source>
        <translation>Später umdrehen</translation>
    </message>
    <message>
        <source>Tap the next card without waiting</source>
        <translation>Tippe die nächste Karte an, ohne zu warten</translation>
    </message>
</context>
<context>
    <name>MemoryPage</name>
    <message numerus="yes">
        <source>%1 of %n pair(s)</source>
        <translation>
            <numerusform>%1 von %n Paar</numerusform>
            <numerusform>%1 von %n Paaren</numerusform>
        </translation>
    </message>
    <message>
        <source>Take a good look!</source>
        <translation>Schau genau hin!</translation>
    </message>
    <message>
        <source>%1 to play</source>
        <translation>%1 ist dran</translation>
    </message>
    <message>
        <source>Retry</source>
        <translation>Neuer Versuch</translation>
    </message>
    <message>
        <source>Play again</source>
        <translation>Noch mal</translation>
    </message>
    <message>
        <source>Next level</source>
        <translation>Nächstes Level</translation>
    </message>
    <message>
        <source>Out of time</source>
        <translation>Die Zeit ist um</translation>
    </message>
    <message>
        <source>No flips left!</source>
        <translation>Zu oft aufgedeckt</translation>
    </message>
    <message>
        <source>All pairs found!</source>
        <translation>Alle Paare gefunden!</translation>
    </message>
    <message>
        <source>time</source>
        <translation>Zeit</translation>
    </message>
    <message>
        <source>pairs</source>
        <translation>Paare</translation>
    </message>
    <message>
        <source>score</source>
        <translation>Punkte</translation>
    </message>
    <message>
        <source>Not a pair.</source>
        <translation>Kein Paar.</translation>
    </message>
    <message>
        <source>A pair! %1.</source>
        <translation>Ein Paar! %1.</translation>
    </message>
    <message>
        <source>time left</source>
        <translation>Restzeit</translation>
    </message>
    <message>
        <source>streak</source>
        <translation>Serie</translation>
    </message>
    <message numerus="yes">
        <source>flip(s)</source>
        <translation>
            <numerusform>aufgedeckt</numerusform>
            <numerusform>aufgedeckt</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 of %2 threes</source>
        <translation>%1 von %2 Drillingen</translation>
    </message>
    <message>
        <source>All found!</source>
        <translation>Alle gefunden!</translation>
    </message>
    <message>
        <source>Cards %1 and %2 have traded places.</source>
        <translation>Die Karten %1 und %2 haben die Plätze getauscht.</translation>
    </message>
    <message>
        <source>began with %1</source>
        <translation>%1 Vorsprung</translation>
    </message>
</context>
<context>
    <name>MissedQuestions</name>
    <message>
        <source>To remember</source>
        <translation>Zum Merken</translation>
    </message>
    <message>
        <source>Most missed</source>
        <translation>Am häufigsten verfehlt</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 von %2</translation>
    </message>
</context>
<context>
    <name>NameButton</name>
    <message>
        <source>Rename, mute or remove %1</source>
        <translation>%1 umbenennen, stummschalten oder entfernen</translation>
    </message>
</context>
<context>
    <name>Nameplate</name>
    <message>
        <source>Parlour</source>
        <translation>Parlour</translation>
    </message>
</context>
<context>
    <name>NamesButton</name>
    <message numerus="yes">
        <source>%n name(s) to approve</source>
        <translation>
            <numerusform>%n Name wartet</numerusform>
            <numerusform>%n Namen warten</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>NewBadges</name>
    <message numerus="yes">
        <source>New badge(s): %1</source>
        <translation>
            <numerusform>Neues Abzeichen: %1</numerusform>
            <numerusform>Neue Abzeichen: %1</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>NewPin</name>
    <message>
        <source>Enter it once more.</source>
        <translation>Gib sie noch einmal ein.</translation>
    </message>
</context>
<context>
    <name>Notes</name>
    <message>
        <source>Initials: %1</source>
        <translation>Initialen: %1</translation>
    </message>
    <message>
        <source>Hint: %1</source>
        <translation>Tipp: %1</translation>
    </message>
</context>
<context>
    <name>NoticeSheet</name>
    <message>
        <source>OK</source>
        <translation>OK</translation>
    </message>
</context>
<context>
    <name>OfferPage</name>
    <message>
        <source>Games</source>
        <translation>Spiele</translation>
    </message>
    <message>
        <source>Parties</source>
        <translation>Partys</translation>
    </message>
    <message>
        <source>Visitors may open a room for others on this network, with chat</source>
        <translation>Gäste dürfen für andere in diesem Netzwerk einen Raum mit Chat öffnen</translation>
    </message>
    <message>
        <source>Visitors get only the games and packs of your tiles. Remove the tiles to let them choose for themselves.</source>
        <translation>Gäste bekommen nur die Spiele und Pakete deiner Kacheln. Entferne die Kacheln, damit sie selbst wählen können.</translation>
    </message>
</context>
<context>
    <name>OfferPanel</name>
    <message>
        <source>Hidden until one of its modes and packs is on</source>
        <translation>Verborgen, bis ein Modus und ein Paket an sind</translation>
    </message>
    <message>
        <source>Only this</source>
        <translation>Nur dieses</translation>
    </message>
    <message>
        <source>Only %1</source>
        <translation>Nur %1</translation>
    </message>
    <message>
        <source>Levels and Daily are hidden unless Animals, Food, Travel and Playtime are all on</source>
        <translation>Level und Täglich sind nur sichtbar, wenn Tiere, Essen, Reisen und Spiel und Spaß alle an sind</translation>
    </message>
</context>
<context>
    <name>OpenRooms</name>
    <message>
        <source>Open rooms</source>
        <translation>Offene Räume</translation>
    </message>
    <message>
        <source>No party was found. Check that you are on the host’s Wi-Fi, or type the address on their screen.</source>
        <translation>Keine Party gefunden. Prüfe, ob du im WLAN des Gastgebers bist, oder gib die Adresse von seinem Bildschirm ein.</translation>
    </message>
    <message>
        <source>No public room is open on %1 just now. Quick play opens one.</source>
        <translation>Auf %1 ist gerade kein öffentlicher Raum offen. „Sofort spielen“ öffnet einen.</translation>
    </message>
    <message>
        <source>%1’s party · %2 here</source>
        <translation>Party von %1 · %2 da</translation>
    </message>
    <message>
        <source>%1’s room · %2 here</source>
        <translation>Raum von %1 · %2 da</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Spielen</translation>
    </message>
    <message>
        <source>Watch</source>
        <translation>Zusehen</translation>
    </message>
</context>
<context>
    <name>OptionSheet</name>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
</context>
<context>
    <name>OwnOptions</name>
    <message>
        <source>Read aloud</source>
        <translation>Vorlesen</translation>
    </message>
    <message>
        <source>This device has no voice for this language</source>
        <translation>Dieses Gerät hat keine Stimme für diese Sprache</translation>
    </message>
    <message>
        <source>Stories, questions, cards and facts</source>
        <translation>Geschichten, Fragen, Karten und Wissenswertes</translation>
    </message>
    <message>
        <source>No time limits</source>
        <translation>Keine Zeitlimits</translation>
    </message>
    <message>
        <source>Games that usually have one do not count for the top 10</source>
        <translation>Spiele, die eins hätten, werden nicht gewertet</translation>
    </message>
    <message>
        <source>This device has no voice to read with</source>
        <translation>Dieses Gerät hat keine Stimme zum Vorlesen</translation>
    </message>
</context>
<context>
    <name>PaceToggle</name>
    <message>
        <source>Wait for me to press Next</source>
        <translation>Weiter, wenn ich drücke</translation>
    </message>
    <message>
        <source>There is time to talk</source>
        <translation>Es bleibt Zeit zum Reden</translation>
    </message>
    <message>
        <source>The game moves on by itself</source>
        <translation>Das Spiel geht von selbst weiter</translation>
    </message>
</context>
<context>
    <name>PackPlay</name>
    <message>
        <source>%1 together</source>
        <translation>%1 zusammen</translation>
    </message>
</context>
<context>
    <name>PackRow</name>
    <message>
        <source>changes not finished</source>
        <translation>Änderungen nicht fertig</translation>
    </message>
    <message>
        <source>draft</source>
        <translation>Entwurf</translation>
    </message>
    <message>
        <source>kept only for old games</source>
        <translation>nur noch für alte Spiele da</translation>
    </message>
</context>
<context>
    <name>PackSheet</name>
    <message>
        <source>Edit</source>
        <translation>Bearbeiten</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Kopieren</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Exportieren</translation>
    </message>
    <message>
        <source>Export to</source>
        <translation>Exportieren nach</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Löschen</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Delete it</source>
        <translation>Ja, löschen</translation>
    </message>
    <message>
        <source>The pack, its pictures and any draft of it will be gone for good. Scores are kept.</source>
        <translation>Das Paket, seine Bilder und jeder Entwurf davon sind dann für immer weg. Die Punkte bleiben.</translation>
    </message>
    <message>
        <source>Saved games that go with it: %1</source>
        <translation>Spielstände, die mit gelöscht werden: %1</translation>
    </message>
    <message>
        <source>Replays that go with it: %1</source>
        <translation>Wiederholungen, die mit gelöscht werden: %1</translation>
    </message>
    <message>
        <source>Print</source>
        <translation>Drucken</translation>
    </message>
    <message>
        <source>Look through it</source>
        <translation>Durchblättern</translation>
    </message>
    <message>
        <source>This pack comes from the server. Change it there, or make a copy.</source>
        <translation>Dieses Paket kommt vom Server. Ändere es dort oder mach eine Kopie.</translation>
    </message>
</context>
<context>
    <name>Page</name>
    <message>
        <source>Back</source>
        <translation>Zurück</translation>
    </message>
    <message>
        <source>Read it again</source>
        <translation>Noch einmal vorlesen</translation>
    </message>
</context>
<context>
    <name>PairingCard</name>
    <message>
        <source>no opponent</source>
        <translation>kein Gegner</translation>
    </message>
    <message>
        <source>Through to the next round</source>
        <translation>In der nächsten Runde</translation>
    </message>
</context>
<context>
    <name>PartPage</name>
    <message>
        <source>Details</source>
        <translation>Details</translation>
    </message>
    <message>
        <source>Move up the list</source>
        <translation>Nach oben schieben</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
</context>
<context>
    <name>PasswordPage</name>
    <message>
        <source>Change password</source>
        <translation>Passwort ändern</translation>
    </message>
    <message>
        <source>Current password</source>
        <translation>Aktuelles Passwort</translation>
    </message>
    <message>
        <source>New password</source>
        <translation>Neues Passwort</translation>
    </message>
    <message>
        <source>New password again</source>
        <translation>Neues Passwort wiederholen</translation>
    </message>
    <message>
        <source>Change it</source>
        <translation>Ändern</translation>
    </message>
</context>
<context>
    <name>PauseSheet</name>
    <message>
        <source>Paused</source>
        <translation>Pause</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Fortsetzen</translation>
    </message>
    <message>
        <source>Restart</source>
        <translation>Neu starten</translation>
    </message>
    <message>
        <source>How to play</source>
        <translation>So geht’s</translation>
    </message>
    <message>
        <source>Sound on</source>
        <translation>Ton an</translation>
    </message>
    <message>
        <source>Sound off</source>
        <translation>Ton aus</translation>
    </message>
    <message>
        <source>Save and leave</source>
        <translation>Speichern und gehen</translation>
    </message>
    <message>
        <source>The collection</source>
        <translation>Die Sammlung</translation>
    </message>
    <message>
        <source>Stop playing</source>
        <translation>Aufhören</translation>
    </message>
    <message>
        <source>Start again?</source>
        <translation>Von vorn anfangen?</translation>
    </message>
</context>
<context>
    <name>PhotoStepsPage</name>
    <message>
        <source>Who is this?</source>
        <translation>Wer ist das?</translation>
    </message>
    <message>
        <source>What is this?</source>
        <translation>Was ist das?</translation>
    </message>
    <message>
        <source>Tap the chin</source>
        <translation>Tippe aufs Kinn</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 von %2</translation>
    </message>
    <message>
        <source>The photo of %1</source>
        <translation>Das Foto von %1</translation>
    </message>
    <message>
        <source>Previous photo</source>
        <translation>Das vorige</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Finish</source>
        <translation>Beenden</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Weiter</translation>
    </message>
    <message>
        <source>Tap the detail</source>
        <translation>Tippe auf das Detail</translation>
    </message>
</context>
<context>
    <name>PickEntry</name>
    <message>
        <source>Clear</source>
        <translation>Leeren</translation>
    </message>
</context>
<context>
    <name>PictureOverview</name>
    <message>
        <source>Add photos</source>
        <translation>Neue Fotos</translation>
    </message>
    <message>
        <source>Add a word</source>
        <translation>Neues Wort</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>Details</translation>
    </message>
    <message>
        <source>Paste a list</source>
        <translation>Liste einfügen</translation>
    </message>
    <message>
        <source>Photos to name: %1</source>
        <translation>Fotos ohne Namen: %1</translation>
    </message>
    <message>
        <source>Chins to mark: %1</source>
        <translation>Kinn noch markieren: %1</translation>
    </message>
</context>
<context>
    <name>PinBoard</name>
    <message>
        <source>Pin of %1</source>
        <translation>Nadel von %1</translation>
    </message>
    <message>
        <source>Drag it, or move it with Shift and the arrow keys</source>
        <translation>Zieh sie oder verschieb sie mit Umschalt und den Pfeiltasten</translation>
    </message>
</context>
<context>
    <name>PinPad</name>
    <message>
        <source>Digits so far: %1</source>
        <translation>Ziffern bisher: %1</translation>
    </message>
    <message>
        <source>Erase</source>
        <translation>Löschen</translation>
    </message>
    <message>
        <source>Enter</source>
        <translation>Eingabe</translation>
    </message>
</context>
<context>
    <name>PinPage</name>
    <message>
        <source>Kiosk PIN</source>
        <translation>Kiosk-PIN</translation>
    </message>
    <message>
        <source>The PIN is set. At the kiosk, hold the bottom left corner for two seconds to enter it.</source>
        <translation>Die PIN ist festgelegt. Halte am Kiosk die Ecke unten links zwei Sekunden gedrückt, um sie einzugeben.</translation>
    </message>
    <message>
        <source>Choose 4 to 12 digits. They open the staff area when Parlour runs as a kiosk.</source>
        <translation>Wähle 4 bis 12 Ziffern. Sie öffnen den Personalbereich, wenn Parlour als Kiosk läuft.</translation>
    </message>
</context>
<context>
    <name>PinSheet</name>
    <message>
        <source>Staff only</source>
        <translation>Nur für Personal</translation>
    </message>
    <message>
        <source>No PIN has been set. Stop the kiosk, and set one in Settings or with parlour --set-pin.</source>
        <translation>Es gibt noch keine PIN. Beende den Kiosk und leg in den Einstellungen oder mit parlour --set-pin eine fest.</translation>
    </message>
    <message>
        <source>Try again in %1.</source>
        <translation>Nächster Versuch in %1.</translation>
    </message>
    <message>
        <source>Enter the PIN.</source>
        <translation>Gib die PIN ein.</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
</context>
<context>
    <name>Place</name>
    <message>
        <source>Watching</source>
        <translation>Sieht zu</translation>
    </message>
    <message>
        <source>Player %1</source>
        <translation>Spieler %1</translation>
    </message>
    <message>
        <source>you</source>
        <translation>du</translation>
    </message>
    <message>
        <source>connection lost</source>
        <translation>Verbindung weg</translation>
    </message>
    <message>
        <source>ready</source>
        <translation>bereit</translation>
    </message>
    <message>
        <source>muted</source>
        <translation>stumm</translation>
    </message>
    <message>
        <source>Free seat</source>
        <translation>Freier Platz</translation>
    </message>
    <message>
        <source>Wins: %1</source>
        <translation>Siege: %1</translation>
    </message>
    <message>
        <source>Remove the bot from seat %1</source>
        <translation>Bot von Platz %1 entfernen</translation>
    </message>
    <message>
        <source>Rename, mute or remove %1</source>
        <translation>%1 umbenennen, stummschalten oder entfernen</translation>
    </message>
    <message>
        <source>host</source>
        <translation>Gastgeber</translation>
    </message>
</context>
<context>
    <name>PlayActions</name>
    <message>
        <source>Pause</source>
        <translation>Pause</translation>
    </message>
    <message>
        <source>Menu</source>
        <translation>Menü</translation>
    </message>
    <message>
        <source>Restart</source>
        <translation>Neu starten</translation>
    </message>
</context>
<context>
    <name>PlayersPage</name>
    <message>
        <source>Who is playing?</source>
        <translation>Wer spielt?</translation>
    </message>
    <message>
        <source>Play as %1</source>
        <translation>Als %1 spielen</translation>
    </message>
    <message>
        <source>Edit %1</source>
        <translation>%1 bearbeiten</translation>
    </message>
    <message>
        <source>Delete %1</source>
        <translation>%1 löschen</translation>
    </message>
    <message>
        <source>New player</source>
        <translation>Neuer Spieler</translation>
    </message>
</context>
<context>
    <name>Podium</name>
    <message>
        <source>Place %1: %2</source>
        <translation>Platz %1: %2</translation>
    </message>
    <message>
        <source>and %1 more</source>
        <translation>und %1 weitere</translation>
    </message>
</context>
<context>
    <name>Portrait</name>
    <message>
        <source>A chin</source>
        <translation>Ein Kinn</translation>
    </message>
    <message>
        <source>This picture is missing.</source>
        <translation>Dieses Bild fehlt.</translation>
    </message>
</context>
<context>
    <name>PracticeCard</name>
    <message>
        <source>Practice card, face down</source>
        <translation>Übungskarte, verdeckt</translation>
    </message>
    <message>
        <source>Try it: tap the card to turn it over, and again to turn it back.</source>
        <translation>Probier’s aus: Tipp die Karte an, um sie aufzudecken, und noch mal, um sie zurückzudrehen.</translation>
    </message>
    <message>
        <source>Practice card, star</source>
        <translation>Übungskarte, Stern</translation>
    </message>
</context>
<context>
    <name>PracticeSheet</name>
    <message>
        <source>Let guests play alone</source>
        <translation>Gäste allein spielen lassen</translation>
    </message>
    <message>
        <source>Guests can practise on their own phones with the packs that you turn on, and will see the answers.</source>
        <translation>Gäste können auf ihren Handys mit den Paketen üben, die du einschaltest, und sehen dabei die Antworten.</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Fertig</translation>
    </message>
</context>
<context>
    <name>PreviewTable</name>
    <message>
        <source>Column %1: %2</source>
        <translation>Spalte %1: %2</translation>
    </message>
</context>
<context>
    <name>PrintSheet</name>
    <message>
        <source>Cards</source>
        <translation>Karten</translation>
    </message>
    <message>
        <source>Word list</source>
        <translation>Wortliste</translation>
    </message>
    <message>
        <source>Quiz</source>
        <translation>Quiz</translation>
    </message>
    <message>
        <source>Cards to cut out. Print on both sides, and the backs line up.</source>
        <translation>Karten zum Ausschneiden. Drucke beidseitig, dann passen die Rückseiten.</translation>
    </message>
    <message>
        <source>Both sides of each pair. Fold it down the middle to test yourself.</source>
        <translation>Beide Seiten jedes Paars. Falte das Blatt in der Mitte, um dich abzufragen.</translation>
    </message>
    <message>
        <source>Questions to answer with a pen. The answers are on a page of their own.</source>
        <translation>Fragen für Stift und Papier. Die Lösungen stehen auf einer eigenen Seite.</translation>
    </message>
    <message>
        <source>US Letter</source>
        <translation>US Letter</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Save as PDF</source>
        <translation>Als PDF speichern</translation>
    </message>
</context>
<context>
    <name>ProfileChip</name>
    <message>
        <source>Playing as %1</source>
        <translation>Du spielst als %1</translation>
    </message>
    <message>
        <source>Choose a name</source>
        <translation>Namen wählen</translation>
    </message>
</context>
<context>
    <name>ProfileSheet</name>
    <message>
        <source>Edit player</source>
        <translation>Spieler bearbeiten</translation>
    </message>
    <message>
        <source>Choose a name</source>
        <translation>Namen wählen</translation>
    </message>
    <message>
        <source>I am %1</source>
        <translation>Ich bin %1</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Speichern</translation>
    </message>
    <message>
        <source>Keep my games and levels</source>
        <translation>Meine Spiele und Level behalten</translation>
    </message>
    <message>
        <source>Everything that you played as Guest</source>
        <translation>Alles, was als Gast gespielt wurde</translation>
    </message>
    <message>
        <source>A young player</source>
        <translation>Ein kleines Kind</translation>
    </message>
    <message>
        <source>No clocks, picture answers, and everything read aloud</source>
        <translation>Keine Uhren, Antworten als Bilder, und alles wird vorgelesen</translation>
    </message>
    <message>
        <source>Set up as a young player</source>
        <translation>Als kleines Kind einrichten</translation>
    </message>
    <message>
        <source>No clocks, and picture answers. This device has no voice, so someone must read the words.</source>
        <translation>Keine Uhren, und Bilder als Antworten. Dieses Gerät hat keine Stimme, also muss jemand vorlesen.</translation>
    </message>
</context>
<context>
    <name>ProgressPage</name>
    <message>
        <source>Progress of %1</source>
        <translation>Fortschritt von %1</translation>
    </message>
    <message>
        <source>Progress is counted from quizzes and races. None has this label yet.</source>
        <translation>Der Fortschritt kommt aus Quizspielen und Rennen. Noch keines hat dieses Etikett.</translation>
    </message>
    <message>
        <source>How much each player got right. The same name counts as the same player.</source>
        <translation>Wie viel alle richtig hatten. Spieler werden an ihren Namen erkannt.</translation>
    </message>
    <message>
        <source>d MMM</source>
        <translation>d. MMM</translation>
    </message>
    <message>
        <source>%1 of %2 right</source>
        <translation>%1 von %2 richtig</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1 %</translation>
    </message>
    <message>
        <source>Needs help with: %1</source>
        <translation>Braucht Hilfe bei: %1</translation>
    </message>
</context>
<context>
    <name>QrCode</name>
    <message>
        <source>QR code of the room’s link</source>
        <translation>QR-Code mit dem Link zum Raum</translation>
    </message>
</context>
<context>
    <name>QuestButton</name>
    <message>
        <source>finished</source>
        <translation>beendet</translation>
    </message>
    <message>
        <source>open</source>
        <translation>offen</translation>
    </message>
</context>
<context>
    <name>QuestForm</name>
    <message>
        <source>Title</source>
        <translation>Titel</translation>
    </message>
    <message>
        <source>Comes after</source>
        <translation>Kommt nach</translation>
    </message>
    <message>
        <source>Locked for some players</source>
        <translation>Nicht für alle offen</translation>
    </message>
    <message>
        <source>Background sound</source>
        <translation>Hintergrundton</translation>
    </message>
    <message>
        <source>Sound when a choice is made</source>
        <translation>Ton beim Wählen</translation>
    </message>
</context>
<context>
    <name>QuestInfo</name>
    <message>
        <source>Quest</source>
        <translation>Quest</translation>
    </message>
    <message>
        <source>Choose well, and come home a legend</source>
        <translation>Wähle klug und kehr als Legende heim</translation>
    </message>
    <message>
        <source>Wandering bot</source>
        <translation>Wander-Bot</translation>
    </message>
    <message>
        <source>Pick an open quest on the map, read the scene, and choose what to do. Each quest can be played once, and a choice cannot be taken back.</source>
        <translation>Such dir auf der Landkarte eine offene Quest aus, lies die Szene und wähle, was du tust. Jede Quest spielst du nur einmal, und keine Wahl lässt sich zurücknehmen.</translation>
    </message>
    <message>
        <source>Choices change your stats, and what you carry. Some are locked until you have the right class, item or stat. Those with dice show your chance.</source>
        <translation>Deine Wahl ändert deine Werte und dein Gepäck. Manches ist gesperrt, bis Klasse, Gegenstand oder Wert passen. Wo gewürfelt wird, siehst du deine Chance.</translation>
    </message>
    <message>
        <source>The story ends when no quest is left, or sooner if your luck runs out. Your stats, deeds and ending make your score. Play again to find the other endings.</source>
        <translation>Die Geschichte endet, wenn keine Quest mehr übrig ist, oder früher, wenn dich das Glück verlässt. Werte, Taten und Ende ergeben deine Punkte. Spiel noch mal, um die anderen Enden zu finden.</translation>
    </message>
    <message>
        <source>On your own</source>
        <translation>Allein</translation>
    </message>
    <message>
        <source>Quest for the room</source>
        <translation>Quest für den ganzen Raum</translation>
    </message>
    <message>
        <source>Class</source>
        <translation>Klasse</translation>
    </message>
</context>
<context>
    <name>QuestOverview</name>
    <message>
        <source>Details</source>
        <translation>Details</translation>
    </message>
    <message>
        <source>Title, cover and map</source>
        <translation>Titel, Titelbild und Landkarte</translation>
    </message>
    <message>
        <source>Quests</source>
        <translation>Quests</translation>
    </message>
    <message>
        <source>Add a quest</source>
        <translation>Neue Quest</translation>
    </message>
    <message>
        <source>Endings: the story uses the first that fits</source>
        <translation>Enden: Das erste passende wird erzählt</translation>
    </message>
    <message>
        <source>Add an ending</source>
        <translation>Neues Ende</translation>
    </message>
    <message>
        <source>Stats</source>
        <translation>Werte</translation>
    </message>
    <message>
        <source>Add a stat</source>
        <translation>Neuer Wert</translation>
    </message>
    <message>
        <source>Classes</source>
        <translation>Klassen</translation>
    </message>
    <message>
        <source>Add a class</source>
        <translation>Neue Klasse</translation>
    </message>
    <message>
        <source>Items</source>
        <translation>Gegenstände</translation>
    </message>
    <message>
        <source>Add an item</source>
        <translation>Neuer Gegenstand</translation>
    </message>
    <message>
        <source>Deeds</source>
        <translation>Taten</translation>
    </message>
    <message>
        <source>Add a deed</source>
        <translation>Neue Tat</translation>
    </message>
    <message>
        <source>Press a scene to write it. Each choice can lead to a new scene, or back to an old one.</source>
        <translation>Drücke auf eine Szene, um sie zu schreiben. Jede Wahl kann zu einer neuen Szene führen oder zu einer alten zurück.</translation>
    </message>
    <message>
        <source>Make it an adventure</source>
        <translation>Ein Abenteuer daraus machen</translation>
    </message>
    <message>
        <source>Add stats, items or more quests</source>
        <translation>Werte, Gegenstände oder mehr Quests</translation>
    </message>
</context>
<context>
    <name>QuestPage</name>
    <message>
        <source>score</source>
        <translation>Punkte</translation>
    </message>
    <message>
        <source>Try it</source>
        <translation>Testen</translation>
    </message>
    <message>
        <source>endings</source>
        <translation>Enden</translation>
    </message>
    <message>
        <source>Your fate</source>
        <translation>Dein Schicksal</translation>
    </message>
    <message>
        <source>Where to next?</source>
        <translation>Wohin jetzt?</translation>
    </message>
</context>
<context>
    <name>QuestionCard</name>
    <message>
        <source>Picture</source>
        <translation>Bild</translation>
    </message>
    <message>
        <source>Listen</source>
        <translation>Hör hin</translation>
    </message>
</context>
<context>
    <name>QuestionForm</name>
    <message>
        <source>Question</source>
        <translation>Frage</translation>
    </message>
    <message>
        <source>Choices</source>
        <translation>Zur Wahl</translation>
    </message>
    <message>
        <source>True or false</source>
        <translation>Wahr oder falsch</translation>
    </message>
    <message>
        <source>Type it</source>
        <translation>Eintippen</translation>
    </message>
    <message>
        <source>A number</source>
        <translation>Eine Zahl</translation>
    </message>
    <message>
        <source>Put in order</source>
        <translation>Ordnen</translation>
    </message>
    <message>
        <source>Answers that count, one to a line</source>
        <translation>Antworten, die zählen, eine pro Zeile</translation>
    </message>
    <message>
        <source>In the right order, one to a line</source>
        <translation>In der richtigen Reihenfolge, eins pro Zeile</translation>
    </message>
    <message>
        <source>The right answer</source>
        <translation>Die richtige Antwort</translation>
    </message>
    <message>
        <source>True</source>
        <translation>Wahr</translation>
    </message>
    <message>
        <source>False</source>
        <translation>Falsch</translation>
    </message>
    <message>
        <source>Give or take</source>
        <translation>Plus/minus</translation>
    </message>
    <message>
        <source>The nearest number wins.</source>
        <translation>Wer am nächsten dran ist, gewinnt.</translation>
    </message>
    <message>
        <source>See it as a player</source>
        <translation>Wie im Spiel ansehen</translation>
    </message>
    <message>
        <source>An explanation, shown with the answer</source>
        <translation>Eine Erklärung, die mit der Antwort erscheint</translation>
    </message>
    <message>
        <source>Picture</source>
        <translation>Bild</translation>
    </message>
    <message>
        <source>Sound</source>
        <translation>Ton</translation>
    </message>
    <message>
        <source>Seconds for this question</source>
        <translation>Sekunden für diese Frage</translation>
    </message>
    <message>
        <source>As for the others</source>
        <translation>Wie bei den anderen</translation>
    </message>
</context>
<context>
    <name>QuestionOverview</name>
    <message>
        <source>Add a question</source>
        <translation>Frage hinzufügen</translation>
    </message>
    <message>
        <source>Add from a file</source>
        <translation>Aus einer Datei</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>Details</translation>
    </message>
    <message>
        <source>Move question %1 up</source>
        <translation>Frage %1 nach oben</translation>
    </message>
    <message>
        <source>Move question %1 down</source>
        <translation>Frage %1 nach unten</translation>
    </message>
    <message>
        <source>Write your first question, or drop a spreadsheet of questions here.</source>
        <translation>Schreib deine erste Frage oder zieh eine Tabelle mit Fragen hierher.</translation>
    </message>
    <message>
        <source>Paste a list</source>
        <translation>Liste einfügen</translation>
    </message>
</context>
<context>
    <name>QuizChoice</name>
    <message>
        <source>Number %1</source>
        <translation>Nummer %1</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>Richtig</translation>
    </message>
    <message>
        <source>Chosen by %1</source>
        <translation>Gewählt von %1</translation>
    </message>
</context>
<context>
    <name>QuizFooter</name>
    <message>
        <source>Right!</source>
        <translation>Richtig!</translation>
    </message>
    <message>
        <source>Right! +%1</source>
        <translation>Richtig! +%1</translation>
    </message>
    <message>
        <source>Not yet. It will come again.</source>
        <translation>Noch nicht. Sie kommt wieder.</translation>
    </message>
    <message>
        <source>Not this time.</source>
        <translation>Diesmal nicht.</translation>
    </message>
    <message>
        <source>No answer.</source>
        <translation>Keine Antwort.</translation>
    </message>
    <message>
        <source>You can join in from the next question.</source>
        <translation>Du steigst in der nächsten Runde ein.</translation>
    </message>
    <message>
        <source>%1 of %2 were right</source>
        <translation>%1 von %2 lagen richtig</translation>
    </message>
    <message>
        <source>%1 of %2 have answered</source>
        <translation>%1 von %2 haben geantwortet</translation>
    </message>
    <message>
        <source>Waiting for the others…</source>
        <translation>Warten auf die anderen…</translation>
    </message>
    <message>
        <source>Pass</source>
        <translation>Passen</translation>
    </message>
    <message>
        <source>Send</source>
        <translation>Senden</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Weiter</translation>
    </message>
    <message>
        <source>Finish</source>
        <translation>Beenden</translation>
    </message>
</context>
<context>
    <name>QuizInfo</name>
    <message>
        <source>Quiz</source>
        <translation>Quiz</translation>
    </message>
    <message>
        <source>Any pack, on your own or with the whole room</source>
        <translation>Jedes Paket, allein oder mit dem ganzen Raum</translation>
    </message>
    <message>
        <source>For points</source>
        <translation>Um Punkte</translation>
    </message>
    <message>
        <source>Practise</source>
        <translation>Üben</translation>
    </message>
    <message>
        <source>Quiz for the room</source>
        <translation>Quiz für alle</translation>
    </message>
    <message>
        <source>You get one try at each question. A right answer scores 500, and up to 500 more for speed.</source>
        <translation>Du hast bei jeder Frage einen Versuch. Eine richtige Antwort bringt 500 Punkte und bis zu 500 mehr fürs Tempo.</translation>
    </message>
    <message>
        <source>When you type, spelling counts. Capitals do not, and accents count only where they make another word.</source>
        <translation>Beim Tippen zählt die Schreibweise. Groß und klein ist egal, und Akzente zählen nur, wenn sonst ein anderes Wort entsteht.</translation>
    </message>
    <message>
        <source>When you practise, there is no clock. What you miss comes back until you know it, and comes first next time.</source>
        <translation>Beim Üben läuft keine Uhr. Was du nicht weißt, kommt wieder, bis du es kannst, und beim nächsten Mal zuerst.</translation>
    </message>
    <message numerus="yes">
        <source>%n question(s)</source>
        <translation>
            <numerusform>%n Frage</numerusform>
            <numerusform>%n Fragen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n to type</source>
        <translation>
            <numerusform>%n zum Eintippen</numerusform>
            <numerusform>%n zum Eintippen</numerusform>
        </translation>
    </message>
    <message>
        <source>Questions</source>
        <translation>Fragen</translation>
    </message>
    <message>
        <source>Type the answers</source>
        <translation>Antworten eintippen</translation>
    </message>
    <message>
        <source>Points for speed</source>
        <translation>Punkte fürs Tempo</translation>
    </message>
    <message>
        <source>Seconds for each question</source>
        <translation>Sekunden pro Frage</translation>
    </message>
    <message>
        <source>No clock</source>
        <translation>Ohne Uhr</translation>
    </message>
    <message>
        <source>What is shown</source>
        <translation>Was gezeigt wird</translation>
    </message>
    <message>
        <source>Picture or first word</source>
        <translation>Bild oder erstes Wort</translation>
    </message>
    <message>
        <source>The other side</source>
        <translation>Die andere Seite</translation>
    </message>
    <message>
        <source>A mix</source>
        <translation>Gemischt</translation>
    </message>
    <message>
        <source>Order</source>
        <translation>Reihenfolge</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>Automatisch</translation>
    </message>
    <message>
        <source>As written</source>
        <translation>Wie geschrieben</translation>
    </message>
    <message>
        <source>Shuffled</source>
        <translation>Gemischt</translation>
    </message>
    <message>
        <source>Forgive spelling</source>
        <translation>Nachsichtig</translation>
    </message>
    <message>
        <source>Accents count</source>
        <translation>Akzente zählen</translation>
    </message>
</context>
<context>
    <name>QuizLobby</name>
    <message>
        <source>With the room</source>
        <translation>Mit allen</translation>
    </message>
    <message>
        <source>You know %1 of %2.</source>
        <translation>Du kannst %1 von %2.</translation>
    </message>
    <message>
        <source>To try again: %1.</source>
        <translation>Noch mal üben: %1.</translation>
    </message>
    <message>
        <source>Flip cards</source>
        <translation>Lernkarten</translation>
    </message>
    <message numerus="yes">
        <source>%n question(s)</source>
        <translation>
            <numerusform>%n Frage</numerusform>
            <numerusform>%n Fragen</numerusform>
        </translation>
    </message>
    <message>
        <source>Fewer questions</source>
        <translation>Weniger Fragen</translation>
    </message>
    <message>
        <source>More questions</source>
        <translation>Mehr Fragen</translation>
    </message>
</context>
<context>
    <name>QuizOptions</name>
    <message>
        <source>What is shown</source>
        <translation>Was gezeigt wird</translation>
    </message>
    <message>
        <source>Picture or first word</source>
        <translation>Bild oder erstes Wort</translation>
    </message>
    <message>
        <source>The other side</source>
        <translation>Die andere Seite</translation>
    </message>
    <message>
        <source>A mix</source>
        <translation>Gemischt</translation>
    </message>
    <message>
        <source>Type the answers</source>
        <translation>Antworten eintippen</translation>
    </message>
    <message>
        <source>Time for each question</source>
        <translation>Zeit pro Frage</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 s</translation>
    </message>
    <message>
        <source>No clock</source>
        <translation>Ohne Uhr</translation>
    </message>
    <message>
        <source>Points for speed</source>
        <translation>Punkte fürs Tempo</translation>
    </message>
    <message>
        <source>Shuffle the questions</source>
        <translation>Fragen mischen</translation>
    </message>
    <message>
        <source>Forgive spelling</source>
        <translation>Nachsichtig</translation>
    </message>
    <message>
        <source>Small mistakes count as right. The score does not go in the top 10.</source>
        <translation>Fast richtig zählt als richtig. Ohne Wertung.</translation>
    </message>
    <message>
        <source>Accents count</source>
        <translation>Akzente zählen</translation>
    </message>
    <message>
        <source>“ecole” is then wrong for “école”</source>
        <translation>„ecole“ statt „école“ ist dann falsch</translation>
    </message>
</context>
<context>
    <name>QuizPage</name>
    <message>
        <source>That’s all of them!</source>
        <translation>Das waren alle!</translation>
    </message>
    <message>
        <source>Every one right!</source>
        <translation>Alles richtig!</translation>
    </message>
    <message>
        <source>%1 of %2 right</source>
        <translation>%1 von %2 richtig</translation>
    </message>
    <message>
        <source>Right first time</source>
        <translation>Gleich richtig</translation>
    </message>
    <message>
        <source>You know</source>
        <translation>Du kannst</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Punkte</translation>
    </message>
    <message>
        <source>Practise more</source>
        <translation>Weiter üben</translation>
    </message>
    <message>
        <source>Play again</source>
        <translation>Noch mal</translation>
    </message>
    <message>
        <source>Question %1 of %2</source>
        <translation>Frage %1 von %2</translation>
    </message>
    <message>
        <source>Place %1</source>
        <translation>Platz %1</translation>
    </message>
    <message>
        <source>Right!</source>
        <translation>Richtig!</translation>
    </message>
    <message>
        <source>Not this time.</source>
        <translation>Diesmal nicht.</translation>
    </message>
</context>
<context>
    <name>QuizRoomInfo</name>
    <message>
        <source>Quiz for the room</source>
        <translation>Quiz für alle</translation>
    </message>
    <message>
        <source>Up to 250 players answer on their phones</source>
        <translation>Bis zu 250 antworten auf ihren Handys</translation>
    </message>
    <message>
        <source>End the quiz now</source>
        <translation>Quiz jetzt beenden</translation>
    </message>
    <message>
        <source>End the quiz with the scores as they stand?</source>
        <translation>Das Quiz mit dem jetzigen Stand beenden?</translation>
    </message>
    <message>
        <source>You get one try at each question. A right answer scores 500, and up to 500 more for speed.</source>
        <translation>Du hast bei jeder Frage einen Versuch. Eine richtige Antwort bringt 500 Punkte und bis zu 500 mehr fürs Tempo.</translation>
    </message>
    <message>
        <source>When you type, spelling counts. Capitals do not, and accents count only where they make another word.</source>
        <translation>Beim Tippen zählt die Schreibweise. Groß und klein ist egal, und Akzente zählen nur, wenn sonst ein anderes Wort entsteht.</translation>
    </message>
    <message>
        <source>Anyone who comes late joins at the next round.</source>
        <translation>Wer später kommt, steigt in der nächsten Runde ein.</translation>
    </message>
</context>
<context>
    <name>RaceAnswer</name>
    <message>
        <source>Guess</source>
        <translation>Raten</translation>
    </message>
</context>
<context>
    <name>RaceInfo</name>
    <message>
        <source>Chin race</source>
        <translation>Kinn-Rennen</translation>
    </message>
    <message>
        <source>Everyone gets the same chin, and one try. The picture widens as the clock runs.</source>
        <translation>Alle sehen dasselbe Kinn und haben einen Versuch. Mit der Zeit wird der Ausschnitt größer.</translation>
    </message>
    <message>
        <source>A right answer scores 500, and up to 500 more for speed. A near miss in the spelling counts as right.</source>
        <translation>Eine richtige Antwort bringt 500 Punkte und bis zu 500 weitere fürs Tempo. Ein kleiner Schreibfehler zählt als richtig.</translation>
    </message>
    <message>
        <source>Anyone who comes late joins at the next round.</source>
        <translation>Wer später kommt, steigt in der nächsten Runde ein.</translation>
    </message>
    <message>
        <source>End the race now</source>
        <translation>Rennen jetzt beenden</translation>
    </message>
    <message>
        <source>End the race with the scores as they stand?</source>
        <translation>Das Rennen mit dem jetzigen Punktestand beenden?</translation>
    </message>
    <message>
        <source>Up to 250 players, and one chin at a time</source>
        <translation>Bis zu 250 Leute, ein Kinn nach dem anderen</translation>
    </message>
</context>
<context>
    <name>RaceLobby</name>
    <message>
        <source>Rounds: %1</source>
        <translation>Runden: %1</translation>
    </message>
    <message>
        <source>Fewer rounds</source>
        <translation>Weniger Runden</translation>
    </message>
    <message>
        <source>More rounds</source>
        <translation>Mehr Runden</translation>
    </message>
    <message>
        <source>Time for each chin</source>
        <translation>Zeit pro Kinn</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 s</translation>
    </message>
    <message>
        <source>Multiple choice</source>
        <translation>Mit Auswahl</translation>
    </message>
    <message>
        <source>Four names to pick from</source>
        <translation>Vier Namen zur Wahl</translation>
    </message>
</context>
<context>
    <name>RacePage</name>
    <message>
        <source>Round %1 of %2</source>
        <translation>Runde %1 von %2</translation>
    </message>
    <message>
        <source>%1 of %2 have answered</source>
        <translation>%1 von %2 haben geantwortet</translation>
    </message>
    <message>
        <source>You can join in from the next question.</source>
        <translation>Du steigst in der nächsten Runde ein.</translation>
    </message>
    <message>
        <source>Your answer: %1</source>
        <translation>Deine Antwort: %1</translation>
    </message>
    <message>
        <source>Waiting for the others…</source>
        <translation>Warten auf die anderen…</translation>
    </message>
</context>
<context>
    <name>RaceResults</name>
    <message>
        <source>Most missed</source>
        <translation>Am häufigsten verfehlt</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 von %2</translation>
    </message>
    <message>
        <source>%1 of %2 right</source>
        <translation>%1 von %2 richtig</translation>
    </message>
    <message>
        <source>Race again</source>
        <translation>Neues Rennen</translation>
    </message>
    <message>
        <source>Place %1</source>
        <translation>Platz %1</translation>
    </message>
</context>
<context>
    <name>RaceStandings</name>
    <message>
        <source>Right! +%1</source>
        <translation>Richtig! +%1</translation>
    </message>
    <message>
        <source>Not this time. It was:</source>
        <translation>Diesmal nicht. Es war:</translation>
    </message>
    <message>
        <source>Time’s up! It was:</source>
        <translation>Die Zeit ist um! Es war:</translation>
    </message>
    <message>
        <source>Place %1</source>
        <translation>Platz %1</translation>
    </message>
    <message>
        <source>%1 of %2 were right</source>
        <translation>%1 von %2 lagen richtig</translation>
    </message>
    <message>
        <source>Your answer: %1</source>
        <translation>Deine Antwort: %1</translation>
    </message>
</context>
<context>
    <name>RankLine</name>
    <message>
        <source>Place %1</source>
        <translation>Platz %1</translation>
    </message>
</context>
<context>
    <name>RecoverySheet</name>
    <message>
        <source>Carry on with the party?</source>
        <translation>Mit der Party weitermachen?</translation>
    </message>
    <message>
        <source>Parlour was closed in the middle of it. The phones will come back by themselves. If you end it, the results so far are kept.</source>
        <translation>Parlour wurde mittendrin geschlossen. Die Handys kommen von selbst zurück. Wenn du sie beendest, bleiben die bisherigen Ergebnisse erhalten.</translation>
    </message>
    <message>
        <source>End it</source>
        <translation>Beenden</translation>
    </message>
    <message>
        <source>Carry on</source>
        <translation>Weitermachen</translation>
    </message>
</context>
<context>
    <name>RemoteSheet</name>
    <message>
        <source>Remote control</source>
        <translation>Fernbedienung</translation>
    </message>
    <message>
        <source>QR code for the remote control</source>
        <translation>QR-Code für die Fernbedienung</translation>
    </message>
    <message>
        <source>Scan it with your own phone. It works once.</source>
        <translation>Scanne ihn mit deinem eigenen Handy. Er gilt nur einmal.</translation>
    </message>
    <message>
        <source>A phone is the remote control now. If it is not yours, show a new code: that cuts it off.</source>
        <translation>Ein Handy ist jetzt die Fernbedienung. Ist es nicht deins, zeige einen neuen Code: Das trennt es.</translation>
    </message>
    <message>
        <source>Run the game from your phone, with the answers and the names. The first phone to scan the code gets it, so have yours ready.</source>
        <translation>Leite das Spiel von deinem Handy aus, mit den Antworten und den Namen. Das erste Handy, das den Code scannt, bekommt sie, also halte deins bereit.</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Show the code</source>
        <translation>Code zeigen</translation>
    </message>
</context>
<context>
    <name>ReplayBar</name>
    <message>
        <source>First step</source>
        <translation>Erster Schritt</translation>
    </message>
    <message>
        <source>Previous step</source>
        <translation>Voriger Schritt</translation>
    </message>
    <message>
        <source>Step %1 of %2</source>
        <translation>Schritt %1 von %2</translation>
    </message>
    <message>
        <source>Next step</source>
        <translation>Nächster Schritt</translation>
    </message>
    <message>
        <source>Last step</source>
        <translation>Letzter Schritt</translation>
    </message>
</context>
<context>
    <name>ResultForm</name>
    <message>
        <source>What happens</source>
        <translation>Was passiert</translation>
    </message>
    <message>
        <source>Changes</source>
        <translation>Ändert</translation>
    </message>
    <message>
        <source>Gains</source>
        <translation>Bekommt</translation>
    </message>
    <message>
        <source>Loses</source>
        <translation>Verliert</translation>
    </message>
    <message>
        <source>Counts as</source>
        <translation>Zählt als</translation>
    </message>
    <message>
        <source>Leads on to</source>
        <translation>Führt zu</translation>
    </message>
    <message>
        <source>A new scene</source>
        <translation>Eine neue Szene</translation>
    </message>
</context>
<context>
    <name>ResultLine</name>
    <message>
        <source>Won</source>
        <translation>Gewonnen</translation>
    </message>
    <message>
        <source>Drawn</source>
        <translation>Remis</translation>
    </message>
    <message>
        <source>%1 of %2 right</source>
        <translation>%1 von %2 richtig</translation>
    </message>
    <message>
        <source>%1 points</source>
        <translation>%1 Punkte</translation>
    </message>
</context>
<context>
    <name>ResultNotes</name>
    <message>
        <source>gained</source>
        <translation>erhalten</translation>
    </message>
    <message>
        <source>used</source>
        <translation>benutzt</translation>
    </message>
</context>
<context>
    <name>ResultsPage</name>
    <message>
        <source>Results</source>
        <translation>Ergebnisse</translation>
    </message>
    <message>
        <source>Delete these results</source>
        <translation>Diese Ergebnisse löschen</translation>
    </message>
    <message>
        <source>Delete these results, with everyone’s names and answers?</source>
        <translation>Diese Ergebnisse mit allen Namen und Antworten löschen?</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Löschen</translation>
    </message>
    <message>
        <source>Replay</source>
        <translation>Wiederholung</translation>
    </message>
    <message>
        <source>Save as CSV</source>
        <translation>Als CSV speichern</translation>
    </message>
    <message>
        <source>Add a label</source>
        <translation>Etikett geben</translation>
    </message>
    <message>
        <source>Label: %1</source>
        <translation>Etikett: %1</translation>
    </message>
    <message>
        <source>d MMM yyyy, HH:mm</source>
        <translation>d. MMM yyyy, HH:mm</translation>
    </message>
    <message>
        <source>Hardest first</source>
        <translation>Schwerste zuerst</translation>
    </message>
    <message>
        <source>Players</source>
        <translation>Spieler</translation>
    </message>
    <message>
        <source>%1 right · %2 wrong · %3 no answer</source>
        <translation>%1 richtig · %2 falsch · %3 ohne Antwort</translation>
    </message>
    <message>
        <source>Play the missed ones again</source>
        <translation>Die verpassten noch einmal spielen</translation>
    </message>
</context>
<context>
    <name>RoomActions</name>
    <message>
        <source>Another game</source>
        <translation>Anderes Spiel</translation>
    </message>
    <message>
        <source>Fill with bots</source>
        <translation>Mit Bots füllen</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Starten</translation>
    </message>
    <message>
        <source>Ready</source>
        <translation>Bereit</translation>
    </message>
    <message>
        <source>To the game</source>
        <translation>Zum Spiel</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>Ergebnisse</translation>
    </message>
    <message>
        <source>Start now</source>
        <translation>Jetzt starten</translation>
    </message>
</context>
<context>
    <name>RoomFrame</name>
    <message>
        <source>You are watching.</source>
        <translation>Du siehst zu.</translation>
    </message>
    <message>
        <source>The game is going on without you.</source>
        <translation>Das Spiel geht ohne dich weiter.</translation>
    </message>
    <message>
        <source>This game is full, so you are watching.</source>
        <translation>Das Spiel ist voll, darum schaust du zu.</translation>
    </message>
    <message>
        <source>You are watching. You play in the next game.</source>
        <translation>Du schaust zu. Beim nächsten Spiel bist du dabei.</translation>
    </message>
    <message>
        <source>Playing on without %1.</source>
        <translation>Es geht ohne %1 weiter.</translation>
    </message>
    <message>
        <source>Join in again</source>
        <translation>Wieder mitspielen</translation>
    </message>
    <message>
        <source>Paused by the host.</source>
        <translation>Der Host hat angehalten.</translation>
    </message>
</context>
<context>
    <name>RoomOptions</name>
    <message numerus="yes">
        <source>%n team(s)</source>
        <translation>
            <numerusform>%n Team</numerusform>
            <numerusform>%n Teams</numerusform>
        </translation>
    </message>
    <message>
        <source>No teams</source>
        <translation>Keine Teams</translation>
    </message>
    <message>
        <source>Fewer teams</source>
        <translation>Weniger Teams</translation>
    </message>
    <message>
        <source>More teams</source>
        <translation>Mehr Teams</translation>
    </message>
    <message>
        <source>Share them out evenly</source>
        <translation>Gleichmäßig verteilen</translation>
    </message>
    <message>
        <source>Players pick</source>
        <translation>Spieler wählen</translation>
    </message>
    <message>
        <source>I arrange them</source>
        <translation>Ich teile ein</translation>
    </message>
    <message>
        <source>Press a name to move someone. A team scores the average of its players, so a small one can win.</source>
        <translation>Drücke auf einen Namen, um jemanden zu verschieben. Ein Team bekommt den Durchschnitt seiner Spieler, also kann auch ein kleines gewinnen.</translation>
    </message>
    <message>
        <source>Players type names</source>
        <translation>Spieler tippen Namen</translation>
    </message>
    <message>
        <source>I approve each name</source>
        <translation>Ich erlaube jeden Namen</translation>
    </message>
    <message>
        <source>Made-up names</source>
        <translation>Ausgedachte Namen</translation>
    </message>
    <message>
        <source>Whoever joins from now on gets a name such as Plucky Otter, and types nothing.</source>
        <translation>Wer ab jetzt dazukommt, bekommt einen ausgedachten Namen und tippt nichts.</translation>
    </message>
    <message>
        <source>Whoever joins from now on plays under a made-up name until you have approved theirs.</source>
        <translation>Wer ab jetzt dazukommt, spielt unter einem ausgedachten Namen, bis du den eigenen erlaubt hast.</translation>
    </message>
    <message>
        <source>Lock the room</source>
        <translation>Raum sperren</translation>
    </message>
    <message>
        <source>Word filter</source>
        <translation>Wortfilter</translation>
    </message>
    <message>
        <source>Guests may chat</source>
        <translation>Gäste dürfen chatten</translation>
    </message>
    <message>
        <source>Clear the chat</source>
        <translation>Chat leeren</translation>
    </message>
    <message numerus="yes">
        <source>Guests may play alone: %n pack(s)</source>
        <translation>
            <numerusform>Gäste dürfen allein spielen: %n Paket</numerusform>
            <numerusform>Gäste dürfen allein spielen: %n Pakete</numerusform>
        </translation>
    </message>
    <message>
        <source>Let guests play alone</source>
        <translation>Gäste allein spielen lassen</translation>
    </message>
</context>
<context>
    <name>RoomPage</name>
    <message>
        <source>A game is under way.</source>
        <translation>Ein Spiel läuft gerade.</translation>
    </message>
    <message numerus="yes">
        <source>Waiting for %n more player(s)…</source>
        <translation>
            <numerusform>Es fehlt noch %n Spieler…</numerusform>
            <numerusform>Es fehlen noch %n Spieler…</numerusform>
        </translation>
    </message>
    <message>
        <source>Play again when you are ready.</source>
        <translation>Spiel noch mal, wenn du bereit bist.</translation>
    </message>
    <message>
        <source>Waiting for the players to be ready…</source>
        <translation>Warten, bis alle bereit sind…</translation>
    </message>
    <message>
        <source>Give up my seat</source>
        <translation>Platz freigeben</translation>
    </message>
    <message>
        <source>Stop waiting for a seat</source>
        <translation>Nicht mehr anstehen</translation>
    </message>
    <message>
        <source>Ask for a seat</source>
        <translation>Um Platz bitten</translation>
    </message>
    <message>
        <source>Nobody has joined yet.</source>
        <translation>Noch ist niemand da.</translation>
    </message>
    <message numerus="yes">
        <source>%n player(s) so far</source>
        <translation>
            <numerusform>Bisher %n Person</numerusform>
            <numerusform>Bisher %n Personen</numerusform>
        </translation>
    </message>
    <message>
        <source>Big screen</source>
        <translation>Großbild</translation>
    </message>
    <message>
        <source>Leave the big screen</source>
        <translation>Großbild beenden</translation>
    </message>
    <message>
        <source>Start now, or wait for more players.</source>
        <translation>Starte jetzt oder warte auf weitere Mitspieler.</translation>
    </message>
    <message>
        <source>Waiting for the host to start…</source>
        <translation>Warten, bis der Host startet…</translation>
    </message>
    <message>
        <source>Teams and options</source>
        <translation>Teams und Optionen</translation>
    </message>
    <message>
        <source>Room options</source>
        <translation>Raumoptionen</translation>
    </message>
</context>
<context>
    <name>RoomResults</name>
    <message>
        <source>Back to the room</source>
        <translation>Zurück zum Raum</translation>
    </message>
    <message>
        <source>Play again</source>
        <translation>Noch mal</translation>
    </message>
    <message>
        <source>All results</source>
        <translation>Alle Ergebnisse</translation>
    </message>
</context>
<context>
    <name>RoomSheets</name>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>The game goes on</source>
        <translation>Das Spiel läuft weiter</translation>
    </message>
    <message>
        <source>Back to the game</source>
        <translation>Zurück zum Spiel</translation>
    </message>
    <message>
        <source>Who is here</source>
        <translation>Wer ist da?</translation>
    </message>
    <message>
        <source>How to play</source>
        <translation>So geht’s</translation>
    </message>
    <message>
        <source>Sound on</source>
        <translation>Ton an</translation>
    </message>
    <message>
        <source>Sound off</source>
        <translation>Ton aus</translation>
    </message>
    <message>
        <source>Leave</source>
        <translation>Gehen</translation>
    </message>
    <message>
        <source>End the party?</source>
        <translation>Party beenden?</translation>
    </message>
    <message>
        <source>Leave?</source>
        <translation>Gehen?</translation>
    </message>
    <message>
        <source>The room closes for everyone.</source>
        <translation>Der Raum schließt für alle.</translation>
    </message>
    <message>
        <source>The game is not over. If you leave now, you give it up.</source>
        <translation>Das Spiel läuft noch, du würdest es also verlieren.</translation>
    </message>
    <message>
        <source>Stay</source>
        <translation>Bleiben</translation>
    </message>
    <message>
        <source>End it</source>
        <translation>Beenden</translation>
    </message>
    <message>
        <source>A seat is free</source>
        <translation>Ein Platz ist frei</translation>
    </message>
    <message>
        <source>You have waited longest. It is kept for you for %1 s.</source>
        <translation>Du wartest am längsten. Er bleibt %1 s für dich frei.</translation>
    </message>
    <message>
        <source>Keep watching</source>
        <translation>Weiter zusehen</translation>
    </message>
    <message>
        <source>Take the seat</source>
        <translation>Platz nehmen</translation>
    </message>
    <message>
        <source>You can come back the way you came in.</source>
        <translation>Du kannst auf demselben Weg zurückkommen.</translation>
    </message>
    <message>
        <source>Choosing another game ends this one.</source>
        <translation>Wenn du ein anderes Spiel wählst, endet dieses.</translation>
    </message>
    <message>
        <source>Choose</source>
        <translation>Wählen</translation>
    </message>
    <message>
        <source>This shows how everyone did. Is the screen hidden from the room?</source>
        <translation>Hier steht, wie alle abgeschnitten haben. Ist der Bildschirm für den Raum verdeckt?</translation>
    </message>
    <message>
        <source>Show the results</source>
        <translation>Ergebnisse zeigen</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>Pause</translation>
    </message>
    <message>
        <source>Remote control</source>
        <translation>Fernbedienung</translation>
    </message>
</context>
<context>
    <name>RpsInfo</name>
    <message>
        <source>Rock Paper Scissors</source>
        <translation>Schere, Stein, Papier</translation>
    </message>
    <message>
        <source>Outguess a friend or the bot</source>
        <translation>Überliste Freunde oder den Bot</translation>
    </message>
    <message>
        <source>Random bot</source>
        <translation>Zufalls-Bot</translation>
    </message>
    <message>
        <source>Learning bot</source>
        <translation>Lern-Bot</translation>
    </message>
    <message>
        <source>Single round</source>
        <translation>Eine Runde</translation>
    </message>
    <message>
        <source>Best of 3</source>
        <translation>Best of 3</translation>
    </message>
    <message>
        <source>Best of 5</source>
        <translation>Best of 5</translation>
    </message>
    <message>
        <source>Both players throw in secret. Rock smashes scissors, scissors cut paper, and paper covers rock. A tie is played again.</source>
        <translation>Beide wählen geheim. Stein schlägt Schere, Schere schneidet Papier, und Papier umwickelt Stein. Bei Gleichstand wird wiederholt.</translation>
    </message>
    <message>
        <source>Two on one screen: throw, then hand it over. At a keyboard you can both throw at once, with A, S and D for the left player, and J, K and L for the right.</source>
        <translation>Zu zweit an einem Bildschirm: erst wählen, dann weitergeben. An einer Tastatur könnt ihr gleichzeitig wählen, links mit A, S und D, rechts mit J, K und L.</translation>
    </message>
    <message>
        <source>The learning bot never sees the throw that you are making. It looks for habits in your past rounds, and remembers them through rematches.</source>
        <translation>Der Lern-Bot sieht nie, was du gerade wählst. Er sucht in deinen bisherigen Runden nach Gewohnheiten und merkt sie sich auch für die Revanche.</translation>
    </message>
    <message>
        <source>Best of %1</source>
        <translation>Best of %1</translation>
    </message>
    <message>
        <source>Knock-out</source>
        <translation>Turnier</translation>
    </message>
</context>
<context>
    <name>RpsKnockoutInfo</name>
    <message>
        <source>Rock Paper Scissors knock-out</source>
        <translation>Schere-Stein-Papier-Turnier</translation>
    </message>
    <message>
        <source>The whole room plays, until one is left</source>
        <translation>Der ganze Raum spielt, bis einer übrig ist</translation>
    </message>
    <message>
        <source>Everyone is paired with someone, and the winners go on to the next round. If the numbers are uneven, some start with no opponent.</source>
        <translation>Alle bekommen einen Gegner, und wer gewinnt, kommt in die nächste Runde. Geht es nicht auf, beginnen manche ohne Gegner.</translation>
    </message>
    <message>
        <source>You have 30 seconds for each move. Those who are out watch the final.</source>
        <translation>Du hast 30 Sekunden für jeden Zug. Wer raus ist, sieht beim Finale zu.</translation>
    </message>
    <message>
        <source>Rock smashes scissors, scissors cut paper, and paper covers rock. A tie is thrown again.</source>
        <translation>Stein schlägt Schere, Schere schneidet Papier, und Papier bedeckt Stein. Bei Gleichstand wird noch einmal gespielt.</translation>
    </message>
</context>
<context>
    <name>RpsKnockoutPage</name>
    <message>
        <source>Rock, paper, scissors…</source>
        <translation>Schere, Stein, Papier …</translation>
    </message>
    <message>
        <source>Make your throw</source>
        <translation>Wähle deine Hand</translation>
    </message>
    <message>
        <source>Waiting for a throw…</source>
        <translation>Warten auf die andere Hand …</translation>
    </message>
</context>
<context>
    <name>RpsLobby</name>
    <message>
        <source>Play against</source>
        <translation>Spielen gegen</translation>
    </message>
</context>
<context>
    <name>RpsPage</name>
    <message>
        <source>Scissors…</source>
        <translation>Schnuck…</translation>
    </message>
    <message>
        <source>Paper…</source>
        <translation>Schnack…</translation>
    </message>
    <message>
        <source>Rock…</source>
        <translation>Schnick…</translation>
    </message>
    <message numerus="yes">
        <source>First to %n win(s)</source>
        <translation>
            <numerusform>Wer zuerst %n Sieg hat</numerusform>
            <numerusform>Wer zuerst %n Siege hat</numerusform>
        </translation>
    </message>
    <message>
        <source>Hand over to %1</source>
        <translation>Gib weiter an %1</translation>
    </message>
    <message>
        <source>%1, throw in secret</source>
        <translation>%1, wähle geheim</translation>
    </message>
    <message>
        <source>Make your throw</source>
        <translation>Wähle deine Hand</translation>
    </message>
    <message>
        <source>Rematch</source>
        <translation>Revanche</translation>
    </message>
    <message>
        <source>ready</source>
        <translation>bereit</translation>
    </message>
    <message>
        <source>keys %1</source>
        <translation>Tasten %1</translation>
    </message>
    <message>
        <source>I’m ready</source>
        <translation>Ich bin bereit</translation>
    </message>
    <message>
        <source>ASD</source>
        <extracomment>Three keys in a row, for the left hand.</extracomment>
        <translation>ASD</translation>
    </message>
    <message>
        <source>Matches won: %1–%2</source>
        <translation>Gewonnene Partien: %1–%2</translation>
    </message>
    <message>
        <source>You threw rock.</source>
        <translation>Du hast Stein gewählt.</translation>
    </message>
    <message>
        <source>You threw paper.</source>
        <translation>Du hast Papier gewählt.</translation>
    </message>
    <message>
        <source>You threw scissors.</source>
        <translation>Du hast Schere gewählt.</translation>
    </message>
</context>
<context>
    <name>SceneForm</name>
    <message>
        <source>Story</source>
        <translation>Geschichte</translation>
    </message>
    <message>
        <source>Picture</source>
        <translation>Bild</translation>
    </message>
    <message>
        <source>Choices</source>
        <translation>Zur Wahl</translation>
    </message>
    <message>
        <source>Add a choice</source>
        <translation>Neue Wahl</translation>
    </message>
    <message>
        <source>The story ends here</source>
        <translation>Hier endet die Geschichte</translation>
    </message>
    <message>
        <source>What this ending is called</source>
        <translation>Wie dieses Ende heißt</translation>
    </message>
    <message>
        <source>Counts as a defeat</source>
        <translation>Zählt als Niederlage</translation>
    </message>
</context>
<context>
    <name>SceneMap</name>
    <message>
        <source>Ending: %1</source>
        <translation>Ende: %1</translation>
    </message>
    <message>
        <source>Scene: %1</source>
        <translation>Szene: %1</translation>
    </message>
</context>
<context>
    <name>SceneView</name>
    <message>
        <source>Continue</source>
        <translation>Weiter</translation>
    </message>
    <message>
        <source>You have: %1</source>
        <translation>Du hast: %1</translation>
    </message>
</context>
<context>
    <name>ScoreNameSheet</name>
    <message>
        <source>The best today!</source>
        <translation>Heute ganz vorn!</translation>
    </message>
    <message>
        <source>Number %1 today!</source>
        <translation>Heute Platz %1!</translation>
    </message>
    <message>
        <source>Type a name for the board, or keep this one.</source>
        <translation>Gib einen Namen für die Bestenliste ein oder behalte diesen.</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Suggest another</source>
        <translation>Anderer Vorschlag</translation>
    </message>
    <message>
        <source>No thanks</source>
        <translation>Nein danke</translation>
    </message>
    <message>
        <source>Put it on the board</source>
        <translation>In die Bestenliste</translation>
    </message>
    <message>
        <source>Type your initials for the board, or keep this name.</source>
        <translation>Tippe deine Initialen für die Bestenliste ein oder behalte diesen Namen.</translation>
    </message>
    <message>
        <source>Initials</source>
        <translation>Initialen</translation>
    </message>
</context>
<context>
    <name>ScorePlaces</name>
    <message>
        <source>Wins in this room</source>
        <translation>Siege in diesem Raum</translation>
    </message>
    <message>
        <source>Today’s top 10</source>
        <translation>Top 10 von heute</translation>
    </message>
    <message>
        <source>Top 10 by points</source>
        <translation>Top 10 nach Punkten</translation>
    </message>
    <message>
        <source>Top 10</source>
        <translation>Top 10</translation>
    </message>
    <message>
        <source>Only games with the usual options count for the top 10.</source>
        <translation>Nur Spiele mit den üblichen Optionen zählen für die Top 10.</translation>
    </message>
    <message>
        <source>This was practice, so it does not count for the top 10.</source>
        <translation>Das war zum Üben und zählt nicht für die Top 10.</translation>
    </message>
</context>
<context>
    <name>ScoreSheet</name>
    <message>
        <source>Play again</source>
        <translation>Noch mal</translation>
    </message>
    <message>
        <source>New best score!</source>
        <translation>Neuer Punkterekord!</translation>
    </message>
    <message>
        <source>New best time and score!</source>
        <translation>Bestzeit und Punkterekord!</translation>
    </message>
    <message>
        <source>New best time!</source>
        <translation>Neue Bestzeit!</translation>
    </message>
    <message>
        <source>Ready for more: %1</source>
        <translation>Wieder dabei: %1</translation>
    </message>
    <message>
        <source>Save under my name</source>
        <translation>Unter meinem Namen speichern</translation>
    </message>
    <message>
        <source>Waiting for the others…</source>
        <translation>Warten auf die anderen…</translation>
    </message>
    <message>
        <source>Rematch</source>
        <translation>Revanche</translation>
    </message>
    <message>
        <source>Chat (%1)</source>
        <translation>Chat (%1)</translation>
    </message>
    <message>
        <source>Chat</source>
        <translation>Chat</translation>
    </message>
    <message>
        <source>Back to the room</source>
        <translation>Zurück zum Raum</translation>
    </message>
    <message>
        <source>Leaderboard</source>
        <translation>Bestenliste</translation>
    </message>
    <message>
        <source>Stats</source>
        <translation>Statistik</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>Start</translation>
    </message>
    <message>
        <source>Someone has left, so a rematch needs another player.</source>
        <translation>Jemand ist gegangen. Für eine Revanche fehlt eine Person.</translation>
    </message>
    <message>
        <source>Back to the editor</source>
        <translation>Zurück zum Editor</translation>
    </message>
    <message>
        <source>Look at them again</source>
        <translation>Noch einmal ansehen</translation>
    </message>
    <message>
        <source>Let %1 play</source>
        <translation>%1 spielen lassen</translation>
    </message>
</context>
<context>
    <name>ScoresPage</name>
    <message>
        <source>Scores</source>
        <translation>Ergebnisse</translation>
    </message>
    <message>
        <source>Remove this score of %1?</source>
        <translation>Dieses Ergebnis von %1 entfernen?</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>Clear this board</source>
        <translation>Bestenliste leeren</translation>
    </message>
    <message>
        <source>Remove every score from %1, for all time?</source>
        <translation>Alle bisherigen Ergebnisse aus %1 entfernen?</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>Leeren</translation>
    </message>
    <message>
        <source>Initials</source>
        <translation>Initialen</translation>
    </message>
    <message>
        <source>Full names</source>
        <translation>Ganze Namen</translation>
    </message>
    <message>
        <source>No scores</source>
        <translation>Keine Ergebnisse</translation>
    </message>
    <message numerus="yes">
        <source>New names stay for %n day(s)</source>
        <translation>
            <numerusform>Neue Namen bleiben %n Tag</numerusform>
            <numerusform>Neue Namen bleiben %n Tage</numerusform>
        </translation>
    </message>
    <message>
        <source>Fewer days</source>
        <translation>Weniger Tage</translation>
    </message>
    <message>
        <source>More days</source>
        <translation>Mehr Tage</translation>
    </message>
</context>
<context>
    <name>Seal</name>
    <message>
        <source>The Seal of Approval!</source>
        <translation>Das Gütesiegel!</translation>
    </message>
    <message>
        <source>Go on</source>
        <translation>Weiter</translation>
    </message>
    <message>
        <source>Finish</source>
        <translation>Beenden</translation>
    </message>
    <message>
        <source>Well spotted!</source>
        <translation>Gut erkannt!</translation>
    </message>
    <message>
        <source>Twenty right in %1. Finish now, or go on through the whole pack: wrong guesses can no longer cost you the win.</source>
        <translation>Zwanzig richtig in %1. Hör jetzt auf oder spiel das ganze Paket durch: Fehler können dich den Sieg nicht mehr kosten.</translation>
    </message>
</context>
<context>
    <name>SeatPicker</name>
    <message>
        <source>Whoever joins</source>
        <translation>Wer beitritt</translation>
    </message>
    <message>
        <source>Player %1 (whoever joins)</source>
        <translation>Spieler %1 (wer beitritt)</translation>
    </message>
    <message>
        <source>Player %1 (on this screen)</source>
        <translation>Spieler %1 (an diesem Gerät)</translation>
    </message>
    <message>
        <source>Previous choice for player %1</source>
        <translation>Vorige Auswahl für Spieler %1</translation>
    </message>
    <message>
        <source>Next choice for player %1</source>
        <translation>Nächste Auswahl für Spieler %1</translation>
    </message>
    <message>
        <source>Add player</source>
        <translation>Spieler dazu</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>Player %1</source>
        <translation>Spieler %1</translation>
    </message>
</context>
<context>
    <name>ServerPage</name>
    <message>
        <source>Your account</source>
        <translation>Dein Konto</translation>
    </message>
    <message>
        <source>Sign in</source>
        <translation>Anmelden</translation>
    </message>
    <message>
        <source>Server</source>
        <translation>Server</translation>
    </message>
    <message>
        <source>A server lets you play with people who are far away, and keeps your games for all your devices. Anyone can run one.</source>
        <translation>Über einen Server spielst du mit Leuten, die weit weg sind, und hast deine Spiele auf all deinen Geräten. Jeder kann einen betreiben.</translation>
    </message>
    <message>
        <source>Server’s address</source>
        <translation>Serveradresse</translation>
    </message>
    <message>
        <source>Connect</source>
        <translation>Verbinden</translation>
    </message>
    <message>
        <source>Rooms need no account. With one, your games are kept, and count for the leaderboards.</source>
        <translation>Für Räume brauchst du kein Konto. Mit Konto werden deine Spiele gespeichert und zählen für die Bestenlisten.</translation>
    </message>
    <message>
        <source>Password</source>
        <translation>Passwort</translation>
    </message>
    <message>
        <source>Make an account</source>
        <translation>Konto erstellen</translation>
    </message>
    <message>
        <source>Signed in as %1. Other players see only this name:</source>
        <translation>Angemeldet als %1. Andere sehen nur diesen Namen:</translation>
    </message>
    <message>
        <source>Display name</source>
        <translation>Anzeigename</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Speichern</translation>
    </message>
    <message>
        <source>My stats</source>
        <translation>Meine Statistik</translation>
    </message>
    <message>
        <source>Sign out</source>
        <translation>Abmelden</translation>
    </message>
    <message>
        <source>Change password</source>
        <translation>Passwort ändern</translation>
    </message>
    <message>
        <source>Delete my account</source>
        <translation>Mein Konto löschen</translation>
    </message>
    <message>
        <source>Stop using this server</source>
        <translation>Server nicht mehr nutzen</translation>
    </message>
</context>
<context>
    <name>SettingsPage</name>
    <message>
        <source>Settings</source>
        <translation>Einstellungen</translation>
    </message>
    <message>
        <source>The device’s language</source>
        <translation>Sprache des Geräts</translation>
    </message>
    <message>
        <source>Previous language</source>
        <translation>Vorige Sprache</translation>
    </message>
    <message>
        <source>Next language</source>
        <translation>Nächste Sprache</translation>
    </message>
    <message>
        <source>Mute</source>
        <translation>Ton aus</translation>
    </message>
    <message>
        <source>Full screen</source>
        <translation>Vollbild</translation>
    </message>
    <message>
        <source>Kiosk PIN</source>
        <translation>Kiosk-PIN</translation>
    </message>
    <message>
        <source>About</source>
        <translation>Info</translation>
    </message>
    <message>
        <source>For %1</source>
        <translation>Für %1</translation>
    </message>
    <message>
        <source>For everyone on this device</source>
        <translation>Für alle an diesem Gerät</translation>
    </message>
    <message>
        <source>Grown-ups’ lock</source>
        <translation>Kindersicherung</translation>
    </message>
    <message>
        <source>For grown-ups</source>
        <translation>Für Erwachsene</translation>
    </message>
    <message>
        <source>Easier to see and play</source>
        <translation>Leichter sehen und spielen</translation>
    </message>
</context>
<context>
    <name>SignInPage</name>
    <message>
        <source>Set off</source>
        <translation>Auf geht’s</translation>
    </message>
    <message>
        <source>Your name</source>
        <translation>Dein Name</translation>
    </message>
    <message>
        <source>Choose an avatar</source>
        <translation>Avatar wählen</translation>
    </message>
    <message>
        <source>Adventurer’s name</source>
        <translation>Name im Abenteuer</translation>
    </message>
    <message>
        <source>Your class</source>
        <translation>Deine Klasse</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Quests: %1</source>
        <translation>Quests: %1</translation>
    </message>
    <message>
        <source>Endings found: %1</source>
        <translation>Enden gefunden: %1</translation>
    </message>
</context>
<context>
    <name>SignUpPage</name>
    <message>
        <source>Make an account</source>
        <translation>Konto erstellen</translation>
    </message>
    <message>
        <source>Other players see your name, and never your email. Leave the name empty to be given one.</source>
        <translation>Andere sehen deinen Namen, aber nie deine E-Mail. Lässt du den Namen leer, bekommst du einen.</translation>
    </message>
    <message>
        <source>Display name</source>
        <translation>Anzeigename</translation>
    </message>
    <message>
        <source>Password</source>
        <translation>Passwort</translation>
    </message>
    <message>
        <source>Password again</source>
        <translation>Passwort wiederholen</translation>
    </message>
    <message>
        <source>Sign up</source>
        <translation>Registrieren</translation>
    </message>
    <message>
        <source>The password needs at least 8 characters.</source>
        <translation>Das Passwort braucht mindestens 8 Zeichen.</translation>
    </message>
</context>
<context>
    <name>SmallBoard</name>
    <message>
        <source>free</source>
        <translation>frei</translation>
    </message>
    <message>
        <source>out of play</source>
        <translation>nicht spielbar</translation>
    </message>
</context>
<context>
    <name>SourceChoice</name>
    <message>
        <source>This device</source>
        <translation>Dieses Gerät</translation>
    </message>
    <message>
        <source>On the server</source>
        <translation>Auf dem Server</translation>
    </message>
    <message>
        <source>Sign in</source>
        <translation>Anmelden</translation>
    </message>
</context>
<context>
    <name>SpeechPage</name>
    <message>
        <source>Sound and languages</source>
        <translation>Ton und Sprachen</translation>
    </message>
    <message>
        <source>Languages</source>
        <translation>Sprachen</translation>
    </message>
    <message>
        <source>Each visit starts in</source>
        <translation>Jeder Besuch beginnt auf</translation>
    </message>
</context>
<context>
    <name>StaffPage</name>
    <message>
        <source>Staff area</source>
        <translation>Personalbereich</translation>
    </message>
    <message>
        <source>Parlour %1</source>
        <translation>Parlour %1</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>Spiele</translation>
    </message>
    <message>
        <source>Which games, modes and packs are offered</source>
        <translation>Welche Spiele, Modi und Pakete es gibt</translation>
    </message>
    <message>
        <source>Look</source>
        <translation>Aussehen</translation>
    </message>
    <message>
        <source>Times</source>
        <translation>Zeiten</translation>
    </message>
    <message>
        <source>Idle times and opening hours</source>
        <translation>Wartezeiten und Öffnungszeiten</translation>
    </message>
    <message>
        <source>Sound and languages</source>
        <translation>Ton und Sprachen</translation>
    </message>
    <message>
        <source>Scores</source>
        <translation>Ergebnisse</translation>
    </message>
    <message>
        <source>Usage</source>
        <translation>Nutzung</translation>
    </message>
    <message>
        <source>Packs and set-up</source>
        <translation>Pakete und Setup</translation>
    </message>
    <message>
        <source>To and from a folder or USB stick</source>
        <translation>Über Ordner oder USB-Stick übertragen</translation>
    </message>
    <message>
        <source>Server</source>
        <translation>Server</translation>
    </message>
    <message>
        <source>Share packs and boards with other kiosks</source>
        <translation>Pakete und Bestenlisten mit anderen Kiosken teilen</translation>
    </message>
    <message>
        <source>Kiosk PIN</source>
        <translation>Kiosk-PIN</translation>
    </message>
    <message>
        <source>Choose another</source>
        <translation>Eine andere wählen</translation>
    </message>
    <message>
        <source>Exit Parlour</source>
        <translation>Parlour beenden</translation>
    </message>
    <message>
        <source>Stop the kiosk? It starts again when the device is next switched on.</source>
        <translation>Kiosk beenden? Er startet wieder, wenn das Gerät das nächste Mal eingeschaltet wird.</translation>
    </message>
    <message>
        <source>Exit</source>
        <translation>Beenden</translation>
    </message>
    <message>
        <source>Home page</source>
        <translation>Startseite</translation>
    </message>
    <message>
        <source>Tiles that start a game at a touch</source>
        <translation>Kacheln, die ein Spiel sofort starten</translation>
    </message>
    <message>
        <source>Studio</source>
        <translation>Studio</translation>
    </message>
    <message>
        <source>Make, translate, update and remove packs</source>
        <translation>Pakete erstellen, übersetzen, erneuern und entfernen</translation>
    </message>
    <message>
        <source>Your welcome, pictures, logo and colours</source>
        <translation>Deine Begrüßung, Bilder, Logo und Farben</translation>
    </message>
    <message>
        <source>Names on the boards, and removing them</source>
        <translation>Namen in den Bestenlisten, und wie sie verschwinden</translation>
    </message>
    <message>
        <source>Visits, plays, languages and objects</source>
        <translation>Besuche, Spiele, Sprachen und Objekte</translation>
    </message>
</context>
<context>
    <name>Stars</name>
    <message>
        <source>Stars: %1 of 3</source>
        <translation>Sterne: %1 von 3</translation>
    </message>
</context>
<context>
    <name>StatForm</name>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Starts at</source>
        <translation>Startwert</translation>
    </message>
    <message>
        <source>Points for each</source>
        <translation>Punkte je Einheit</translation>
    </message>
    <message>
        <source>Lowest</source>
        <translation>Minimum</translation>
    </message>
    <message>
        <source>Highest</source>
        <translation>Maximum</translation>
    </message>
    <message>
        <source>no limit</source>
        <translation>unbegrenzt</translation>
    </message>
    <message>
        <source>Picture</source>
        <translation>Bild</translation>
    </message>
    <message>
        <source>Show what each choice costs</source>
        <translation>Zeigen, was jede Wahl kostet</translation>
    </message>
    <message>
        <source>Warn when it is down to</source>
        <translation>Warnen ab diesem Rest</translation>
    </message>
    <message>
        <source>never</source>
        <translation>nie</translation>
    </message>
    <message>
        <source>The warning</source>
        <translation>Die Warnung</translation>
    </message>
</context>
<context>
    <name>StatsPage</name>
    <message>
        <source>My games</source>
        <translation>Meine Spiele</translation>
    </message>
    <message>
        <source>All games</source>
        <translation>Alle Spiele</translation>
    </message>
    <message>
        <source>Previous game</source>
        <translation>Voriges Spiel</translation>
    </message>
    <message>
        <source>Next game</source>
        <translation>Nächstes Spiel</translation>
    </message>
    <message>
        <source>played</source>
        <translation>gespielt</translation>
    </message>
    <message>
        <source>won</source>
        <translation>gewonnen</translation>
    </message>
    <message>
        <source>best streak</source>
        <translation>beste Serie</translation>
    </message>
    <message>
        <source>Finish a game, and your progress will show here.</source>
        <translation>Spiel ein Spiel zu Ende, dann siehst du hier deine Fortschritte.</translation>
    </message>
    <message>
        <source>Latest scores: %1</source>
        <translation>Letzte Ergebnisse: %1</translation>
    </message>
    <message>
        <source>Games won, by day</source>
        <translation>Siege nach Tag</translation>
    </message>
    <message>
        <source>By opponent</source>
        <translation>Nach Gegner</translation>
    </message>
    <message>
        <source>By game</source>
        <translation>Nach Spiel</translation>
    </message>
    <message>
        <source>Personal bests</source>
        <translation>Deine Rekorde</translation>
    </message>
    <message>
        <source>score %1</source>
        <translation>Punkte: %1</translation>
    </message>
    <message>
        <source>Stats</source>
        <translation>Werte</translation>
    </message>
    <message>
        <source>You have won %1 in a row!</source>
        <translation>Du hast %1-mal in Folge gewonnen!</translation>
    </message>
    <message>
        <source>You are at your best in %1</source>
        <translation>Am stärksten bist du in %1</translation>
    </message>
    <message numerus="yes">
        <source>You have won %n game(s)</source>
        <translation>
            <numerusform>Du hast %n Spiel gewonnen</numerusform>
            <numerusform>Du hast %n Spiele gewonnen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You have played %n game(s) to the end</source>
        <translation>
            <numerusform>Du hast %n Spiel zu Ende gespielt</numerusform>
            <numerusform>Du hast %n Spiele zu Ende gespielt</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 drawn</source>
        <translation>%1 unentschieden</translation>
    </message>
</context>
<context>
    <name>StillThereSheet</name>
    <message>
        <source>Still there?</source>
        <translation>Noch da?</translation>
    </message>
    <message>
        <source>The staff area is about to lock.</source>
        <translation>Der Personalbereich wird gleich gesperrt.</translation>
    </message>
    <message>
        <source>The table is about to be cleared for the next visitor.</source>
        <translation>Der Tisch wird gleich für den nächsten Gast abgeräumt.</translation>
    </message>
    <message>
        <source>I’m still here</source>
        <translation>Ich bin noch da</translation>
    </message>
    <message>
        <source>Start afresh</source>
        <translation>Neu anfangen</translation>
    </message>
</context>
<context>
    <name>StoryCard</name>
    <message>
        <source>Where to next?</source>
        <translation>Wohin jetzt?</translation>
    </message>
</context>
<context>
    <name>StudioPage</name>
    <message>
        <source>Studio</source>
        <translation>Studio</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>Importieren</translation>
    </message>
    <message>
        <source>Make a game of your own photos, words or story. Or drop a folder, a spreadsheet or a .parlour file on this window.</source>
        <translation>Mach ein Spiel aus eigenen Fotos, Wörtern oder deiner Geschichte. Oder zieh einen Ordner, eine Tabelle oder eine .parlour-Datei in dieses Fenster.</translation>
    </message>
    <message>
        <source>Your packs</source>
        <translation>Deine Pakete</translation>
    </message>
    <message>
        <source>Built in, to copy</source>
        <translation>Mitgeliefert, zum Kopieren</translation>
    </message>
    <message>
        <source>Paste a list</source>
        <translation>Liste einfügen</translation>
    </message>
</context>
<context>
    <name>StudioSheets</name>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Skipped</source>
        <translation>Ausgelassen</translation>
    </message>
    <message>
        <source>Guessed</source>
        <translation>Vermutet</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>OK</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>Bearbeiten</translation>
    </message>
    <message>
        <source>Name the photos</source>
        <translation>Fotos benennen</translation>
    </message>
    <message>
        <source>Mark the chins</source>
        <translation>Kinn markieren</translation>
    </message>
</context>
<context>
    <name>SystemPicker</name>
    <message>
        <source>From Photos</source>
        <translation>Aus Fotos</translation>
    </message>
    <message>
        <source>From Files</source>
        <translation>Aus Dateien</translation>
    </message>
</context>
<context>
    <name>TeamStrip</name>
    <message>
        <source>Your team: %1</source>
        <translation>Dein Team: %1</translation>
    </message>
    <message>
        <source>Place %1</source>
        <translation>Platz %1</translation>
    </message>
</context>
<context>
    <name>ThrowButtons</name>
    <message>
        <source>Rock</source>
        <translation>Stein</translation>
    </message>
    <message>
        <source>Paper</source>
        <translation>Papier</translation>
    </message>
    <message>
        <source>Scissors</source>
        <translation>Schere</translation>
    </message>
</context>
<context>
    <name>TicTacToeInfo</name>
    <message>
        <source>Tic-tac-toe</source>
        <translation>Tic-Tac-Toe</translation>
    </message>
    <message>
        <source>Three in a row, or nine boards at once</source>
        <translation>Drei in einer Reihe oder neun Bretter zugleich</translation>
    </message>
    <message>
        <source>Easy bot</source>
        <translation>Leichter Bot</translation>
    </message>
    <message>
        <source>Medium bot</source>
        <translation>Mittlerer Bot</translation>
    </message>
    <message>
        <source>Perfect bot</source>
        <translation>Perfekter Bot</translation>
    </message>
    <message>
        <source>Search bot</source>
        <translation>Tüftler-Bot</translation>
    </message>
    <message>
        <source>Classic</source>
        <translation>Klassisch</translation>
    </message>
    <message>
        <source>Ultimate</source>
        <translation>Ultimativ</translation>
    </message>
    <message>
        <source>X and O take turns to mark a square. Three in a row, across, down or corner to corner, wins. Play again swaps who starts.</source>
        <translation>X und O markieren abwechselnd ein Feld. Drei in einer Reihe gewinnen: waagerecht, senkrecht oder diagonal. Bei „Noch mal“ fängt die andere Seite an.</translation>
    </message>
    <message>
        <source>Ultimate has nine small boards. Three in a row takes a board, and three boards in a row win the game.</source>
        <translation>„Ultimativ“ hat neun kleine Bretter. Drei in einer Reihe erobern ein Brett, und drei Bretter in einer Reihe gewinnen das Spiel.</translation>
    </message>
    <message>
        <source>There is a twist: the square that you choose sends your opponent to the board in the same position. If that board is finished, they may play in any.</source>
        <translation>Der Kniff: Das Feld, das du wählst, schickt deinen Gegner auf das Brett an derselben Stelle. Ist das schon entschieden, hat er freie Wahl.</translation>
    </message>
    <message>
        <source>Knock-out</source>
        <translation>Turnier</translation>
    </message>
</context>
<context>
    <name>TicTacToeKnockoutInfo</name>
    <message>
        <source>Tic-tac-toe knock-out</source>
        <translation>Tic-Tac-Toe-Turnier</translation>
    </message>
    <message>
        <source>The whole room plays, until one is left</source>
        <translation>Der ganze Raum spielt, bis einer übrig ist</translation>
    </message>
    <message>
        <source>Everyone is paired with someone, and the winners go on to the next round. If the numbers are uneven, some start with no opponent.</source>
        <translation>Alle bekommen einen Gegner, und wer gewinnt, kommt in die nächste Runde. Geht es nicht auf, beginnen manche ohne Gegner.</translation>
    </message>
    <message>
        <source>You have 30 seconds for each move. Those who are out watch the final.</source>
        <translation>Du hast 30 Sekunden für jeden Zug. Wer raus ist, sieht beim Finale zu.</translation>
    </message>
    <message>
        <source>A draw is played again, and the other player starts. After a second draw, the one who took less time to move goes through.</source>
        <translation>Ein Unentschieden wird wiederholt, und die andere Seite beginnt. Nach dem zweiten kommt weiter, wer weniger Zeit gebraucht hat.</translation>
    </message>
</context>
<context>
    <name>TicTacToeKnockoutPage</name>
    <message>
        <source>Your turn (%1)</source>
        <translation>Du bist dran (%1)</translation>
    </message>
    <message>
        <source>%1’s turn (%2)</source>
        <translation>%1 ist dran (%2)</translation>
    </message>
</context>
<context>
    <name>TicTacToeLobby</name>
    <message>
        <source>Nine boards. Your move picks the board that your opponent must play in.</source>
        <translation>Neun Bretter. Dein Zug bestimmt, auf welchem dein Gegner spielen muss.</translation>
    </message>
    <message>
        <source>Three in a row on one board.</source>
        <translation>Drei in einer Reihe auf einem Brett.</translation>
    </message>
    <message>
        <source>Play against</source>
        <translation>Spielen gegen</translation>
    </message>
</context>
<context>
    <name>TicTacToePage</name>
    <message>
        <source>Your turn (%1)</source>
        <translation>Du bist dran (%1)</translation>
    </message>
    <message>
        <source>%1’s turn (%2)</source>
        <translation>%1 ist dran (%2)</translation>
    </message>
    <message>
        <source>Games won so far</source>
        <translation>Bisher gewonnene Spiele</translation>
    </message>
    <message>
        <source>plays %1</source>
        <translation>spielt %1</translation>
    </message>
</context>
<context>
    <name>TilePage</name>
    <message>
        <source>Tile</source>
        <translation>Kachel</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>Remove this tile? Its pack stays.</source>
        <translation>Diese Kachel entfernen? Ihr Paket bleibt.</translation>
    </message>
    <message>
        <source>Remove it</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>Titel</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>Spiel</translation>
    </message>
    <message>
        <source>Pack</source>
        <translation>Paket</translation>
    </message>
    <message>
        <source>Play against</source>
        <translation>Spielen gegen</translation>
    </message>
    <message>
        <source>Another visitor</source>
        <translation>Ein anderer Gast</translation>
    </message>
    <message>
        <source>Picture</source>
        <translation>Bild</translation>
    </message>
    <message>
        <source>Picture %1</source>
        <translation>Bild %1</translation>
    </message>
    <message>
        <source>Choose a picture</source>
        <translation>Bild wählen</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>Automatisch</translation>
    </message>
</context>
<context>
    <name>TileSetting</name>
    <message>
        <source>Previous choice for %1</source>
        <translation>%1, eins zurück</translation>
    </message>
    <message>
        <source>Next choice for %1</source>
        <translation>%1, eins weiter</translation>
    </message>
</context>
<context>
    <name>TilesPage</name>
    <message>
        <source>Home page</source>
        <translation>Startseite</translation>
    </message>
    <message>
        <source>With no tiles, visitors choose a game, and then its pack and options. A tile starts a game at one touch.</source>
        <translation>Ohne Kacheln wählen Gäste ein Spiel und dann Paket und Optionen. Eine Kachel startet ein Spiel mit einmal Tippen.</translation>
    </message>
    <message>
        <source>With one tile, its game starts as soon as a visitor touches the screen.</source>
        <translation>Bei nur einer Kachel startet ihr Spiel, sobald ein Gast den Bildschirm berührt.</translation>
    </message>
    <message>
        <source>Visitors see these tiles, and no other game or pack.</source>
        <translation>Gäste sehen diese Kacheln und kein anderes Spiel oder Paket.</translation>
    </message>
    <message>
        <source>Hidden, as its pack has gone</source>
        <translation>Ausgeblendet, weil ihr Paket fehlt</translation>
    </message>
    <message>
        <source>Move %1 up</source>
        <translation>%1 nach oben</translation>
    </message>
    <message>
        <source>Add a tile</source>
        <translation>Kachel hinzufügen</translation>
    </message>
</context>
<context>
    <name>TimesPage</name>
    <message>
        <source>Times</source>
        <translation>Zeiten</translation>
    </message>
    <message>
        <source>Ask “Still there?” after</source>
        <translation>„Noch da?“ fragen nach</translation>
    </message>
    <message>
        <source>%1 in a game</source>
        <translation>%1 im Spiel</translation>
    </message>
    <message>
        <source>Sooner in a game</source>
        <translation>Im Spiel früher</translation>
    </message>
    <message>
        <source>Later in a game</source>
        <translation>Im Spiel später</translation>
    </message>
    <message>
        <source>%1 while someone is reading</source>
        <translation>%1 auf Leseseiten</translation>
    </message>
    <message>
        <source>Sooner while reading</source>
        <translation>Auf Leseseiten früher</translation>
    </message>
    <message>
        <source>Later while reading</source>
        <translation>Auf Leseseiten später</translation>
    </message>
    <message>
        <source>Opening hours</source>
        <translation>Öffnungszeiten</translation>
    </message>
    <message>
        <source>Outside them the screen is dark and silent</source>
        <translation>Außerhalb bleibt der Bildschirm dunkel und still</translation>
    </message>
    <message>
        <source>Open earlier on %1</source>
        <translation>Am %1 früher öffnen</translation>
    </message>
    <message>
        <source>Open later on %1</source>
        <translation>Am %1 später öffnen</translation>
    </message>
    <message>
        <source>Close earlier on %1</source>
        <translation>Am %1 früher schließen</translation>
    </message>
    <message>
        <source>Close later on %1</source>
        <translation>Am %1 später schließen</translation>
    </message>
</context>
<context>
    <name>TogetherPage</name>
    <message>
        <source>Type a name first.</source>
        <translation>Gib zuerst einen Namen ein.</translation>
    </message>
    <message>
        <source>Play together</source>
        <translation>Zusammen spielen</translation>
    </message>
    <message>
        <source>Sign in</source>
        <translation>Anmelden</translation>
    </message>
    <message>
        <source>Server</source>
        <translation>Server</translation>
    </message>
    <message>
        <source>Server and account</source>
        <translation>Server und Konto</translation>
    </message>
    <message>
        <source>Your name</source>
        <translation>Dein Name</translation>
    </message>
    <message>
        <source>Type your name, and press Join.</source>
        <translation>Gib deinen Namen ein und drücke „Beitreten“.</translation>
    </message>
</context>
<context>
    <name>TopTen</name>
    <message>
        <source>No scores here yet.</source>
        <translation>Noch keine Ergebnisse.</translation>
    </message>
    <message>
        <source>Remove %1</source>
        <translation>%1 entfernen</translation>
    </message>
</context>
<context>
    <name>TransferPage</name>
    <message>
        <source>Packs and set-up</source>
        <translation>Pakete und Setup</translation>
    </message>
    <message>
        <source>Import packs</source>
        <translation>Pakete importieren</translation>
    </message>
    <message>
        <source>One .parlour file, or all in a folder</source>
        <translation>Eine .parlour-Datei oder alle in einem Ordner</translation>
    </message>
    <message>
        <source>Use this whole folder</source>
        <translation>Ganzen Ordner nehmen</translation>
    </message>
    <message>
        <source>Export the set-up</source>
        <translation>Setup exportieren</translation>
    </message>
    <message>
        <source>Settings and packs, as one file</source>
        <translation>Einstellungen und Pakete in einer Datei</translation>
    </message>
    <message>
        <source>Import a set-up</source>
        <translation>Setup importieren</translation>
    </message>
    <message>
        <source>From another kiosk</source>
        <translation>Von einem anderen Kiosk</translation>
    </message>
    <message>
        <source>Replace this kiosk’s settings? Its packs, scores and PIN stay.</source>
        <translation>Einstellungen dieses Kiosks ersetzen? Pakete, Ergebnisse und PIN bleiben.</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Ersetzen</translation>
    </message>
    <message>
        <source>A set-up file holds the venue’s key if the kiosk is enrolled, so keep it safe. It never holds the PIN, scores or usage.</source>
        <translation>Ist der Kiosk registriert, enthält die Setup-Datei den Standortschlüssel. Bewahre sie also sicher auf. PIN, Ergebnisse und Nutzung enthält sie nie.</translation>
    </message>
</context>
<context>
    <name>TranslationList</name>
    <message>
        <source>Save as a sheet</source>
        <translation>Als Tabelle speichern</translation>
    </message>
    <message>
        <source>Read a sheet</source>
        <translation>Tabelle einlesen</translation>
    </message>
    <message>
        <source>Translated: %1 of %2. The rest stays in the first language.</source>
        <translation>Übersetzt: %1 von %2. Der Rest bleibt, wie er ist.</translation>
    </message>
</context>
<context>
    <name>TranslationsPage</name>
    <message>
        <source>Translations</source>
        <translation>Übersetzungen</translation>
    </message>
</context>
<context>
    <name>TwinSheet</name>
    <message>
        <source>You already have “%1”</source>
        <translation>Du hast „%1“ schon</translation>
    </message>
    <message>
        <source>Updating it replaces what is in it, and any changes that you made in the Studio are lost. Scores and saved games are kept.</source>
        <translation>Beim Aktualisieren wird der Inhalt ersetzt, auch deine Änderungen aus dem Studio. Punkte und gespeicherte Spiele bleiben.</translation>
    </message>
    <message>
        <source>Update it</source>
        <translation>Aktualisieren</translation>
    </message>
    <message>
        <source>Keep both</source>
        <translation>Beide behalten</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
</context>
<context>
    <name>TypedAnswer</name>
    <message>
        <source>Type a number</source>
        <translation>Tippe eine Zahl</translation>
    </message>
    <message>
        <source>Type your answer</source>
        <translation>Tippe deine Antwort</translation>
    </message>
    <message>
        <source>Send</source>
        <translation>Senden</translation>
    </message>
    <message>
        <source>Your answer: %1</source>
        <translation>Deine Antwort: %1</translation>
    </message>
    <message>
        <source>Type your answer on your phone.</source>
        <translation>Tippe deine Antwort auf dem Handy.</translation>
    </message>
</context>
<context>
    <name>UltimateBoard</name>
    <message>
        <source>Zoom to board %1, in play</source>
        <translation>Brett %1 vergrößern, spielbar</translation>
    </message>
    <message>
        <source>Zoom to board %1</source>
        <translation>Brett %1 vergrößern</translation>
    </message>
</context>
<context>
    <name>UsageChart</name>
    <message>
        <source>%1. Plays: %2. Played to the end: %3. Minutes: %4.</source>
        <translation>%1. Partien: %2. Zu Ende gespielt: %3. Minuten: %4.</translation>
    </message>
</context>
<context>
    <name>UsagePage</name>
    <message>
        <source>d MMM</source>
        <translation>d. MMM</translation>
    </message>
    <message>
        <source>Usage</source>
        <translation>Nutzung</translation>
    </message>
    <message>
        <source>Save as CSV</source>
        <translation>Als CSV speichern</translation>
    </message>
    <message>
        <source>Today</source>
        <translation>Heute</translation>
    </message>
    <message>
        <source>7 days</source>
        <translation>7 Tage</translation>
    </message>
    <message>
        <source>30 days</source>
        <translation>30 Tage</translation>
    </message>
    <message>
        <source>By day</source>
        <translation>Nach Tag</translation>
    </message>
    <message>
        <source>By hour</source>
        <translation>Nach Stunde</translation>
    </message>
    <message>
        <source>By game</source>
        <translation>Nach Spiel</translation>
    </message>
    <message>
        <source>All games</source>
        <translation>Alle Spiele</translation>
    </message>
    <message>
        <source>Previous game</source>
        <translation>Voriges Spiel</translation>
    </message>
    <message>
        <source>Next game</source>
        <translation>Nächstes Spiel</translation>
    </message>
    <message numerus="yes">
        <source>played to the end</source>
        <translation>
            <numerusform>zu Ende gespielt</numerusform>
            <numerusform>zu Ende gespielt</numerusform>
        </translation>
    </message>
    <message>
        <source>The solid part of a bar was played to the end. Nothing here says who played.</source>
        <translation>Der volle Teil eines Balkens wurde zu Ende gespielt. Nichts hier verrät, wer gespielt hat.</translation>
    </message>
    <message numerus="yes">
        <source>play(s)</source>
        <translation>
            <numerusform>Partie</numerusform>
            <numerusform>Partien</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>minute(s)</source>
        <translation>
            <numerusform>Minute</numerusform>
            <numerusform>Minuten</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>visit(s)</source>
        <translation>
            <numerusform>Besuch</numerusform>
            <numerusform>Besuche</numerusform>
        </translation>
    </message>
    <message>
        <source>Visits by language</source>
        <translation>Besuche nach Sprache</translation>
    </message>
    <message>
        <source>Plays by pack</source>
        <translation>Spiele nach Paket</translation>
    </message>
    <message>
        <source>Most opened</source>
        <translation>Am häufigsten geöffnet</translation>
    </message>
    <message>
        <source>Most missed</source>
        <translation>Am häufigsten verfehlt</translation>
    </message>
    <message>
        <source>Save the objects and questions as CSV</source>
        <translation>Objekte und Fragen als CSV speichern</translation>
    </message>
</context>
<context>
    <name>VenueTextsPage</name>
    <message>
        <source>Translations</source>
        <translation>Übersetzungen</translation>
    </message>
</context>
<context>
    <name>VenueTextsRow</name>
    <message>
        <source>Translations</source>
        <translation>Übersetzungen</translation>
    </message>
    <message>
        <source>Your title, your welcome and your tiles’ titles</source>
        <translation>Dein Titel, deine Begrüßung und die Titel deiner Kacheln</translation>
    </message>
</context>
<context>
    <name>Verdict</name>
    <message>
        <source>You win!</source>
        <translation>Du gewinnst!</translation>
    </message>
    <message>
        <source>%1 wins!</source>
        <translation>%1 gewinnt!</translation>
    </message>
    <message>
        <source>You share the win with %1!</source>
        <translation>Du teilst dir den Sieg mit %1!</translation>
    </message>
    <message>
        <source>%1 share the win!</source>
        <translation>%1 teilen sich den Sieg!</translation>
    </message>
    <message>
        <source>It’s a draw</source>
        <translation>Unentschieden</translation>
    </message>
    <message>
        <source>Game over</source>
        <translation>Spiel vorbei</translation>
    </message>
    <message>
        <source>You left the game.</source>
        <translation>Du hast das Spiel verlassen.</translation>
    </message>
    <message>
        <source>%1 left the game.</source>
        <translation>%1 hat das Spiel verlassen.</translation>
    </message>
    <message>
        <source>You did not come back in time.</source>
        <translation>Du warst nicht rechtzeitig zurück.</translation>
    </message>
    <message>
        <source>%1 did not come back in time.</source>
        <translation>%1 kam nicht rechtzeitig zurück.</translation>
    </message>
    <message>
        <source>You did not move in time.</source>
        <translation>Du hast nicht rechtzeitig gezogen.</translation>
    </message>
    <message>
        <source>%1 did not move in time.</source>
        <translation>%1 hat nicht rechtzeitig gezogen.</translation>
    </message>
    <message>
        <source>The host has ended the game.</source>
        <translation>Die Raumleitung hat das Spiel beendet.</translation>
    </message>
    <message>
        <source>Nobody was playing any more.</source>
        <translation>Es hat niemand mehr gespielt.</translation>
    </message>
    <message>
        <source>You share the win with %1 others!</source>
        <translation>Du teilst den Sieg mit %1 anderen!</translation>
    </message>
    <message>
        <source>%1 players share the win!</source>
        <translation>%1 teilen sich den Sieg!</translation>
    </message>
    <message>
        <source>The %1 win!</source>
        <translation>Die %1 gewinnen!</translation>
    </message>
    <message>
        <source>Someone has been removed.</source>
        <translation>Jemand wurde entfernt.</translation>
    </message>
</context>
<context>
    <name>VolumeRow</name>
    <message>
        <source>Volume</source>
        <translation>Lautstärke</translation>
    </message>
</context>
<context>
    <name>VoteInfo</name>
    <message>
        <source>Quest for the room</source>
        <translation>Quest für den ganzen Raum</translation>
    </message>
    <message>
        <source>One adventurer, and everyone has a say</source>
        <translation>Ein Abenteuer, und alle reden mit</translation>
    </message>
    <message>
        <source>End the story now</source>
        <translation>Geschichte jetzt beenden</translation>
    </message>
    <message>
        <source>Read the story together, and vote on your phone for what to do next. The choice with the most votes wins.</source>
        <translation>Lest die Geschichte zusammen und stimmt auf dem Handy ab, wie es weitergeht. Die meisten Stimmen gewinnen.</translation>
    </message>
    <message>
        <source>In a tie, the host decides or draws lots. Choices with dice show their chance.</source>
        <translation>Bei Gleichstand entscheidet der Host oder das Los. Wo gewürfelt wird, steht die Chance dabei.</translation>
    </message>
</context>
<context>
    <name>VotePage</name>
    <message>
        <source>A tie! Press one, or draw lots.</source>
        <translation>Gleichstand! Wähle eins, oder lose aus.</translation>
    </message>
    <message>
        <source>A tie! The host decides.</source>
        <translation>Gleichstand! Der Host entscheidet.</translation>
    </message>
    <message>
        <source>A tie. The host has decided.</source>
        <translation>Gleichstand. Der Host hat entschieden.</translation>
    </message>
    <message>
        <source>A tie. Lots were drawn.</source>
        <translation>Gleichstand. Das Los hat entschieden.</translation>
    </message>
    <message>
        <source>%1 of %2 have voted</source>
        <translation>%1 von %2 haben abgestimmt</translation>
    </message>
    <message>
        <source>Vote!</source>
        <translation>Stimm ab!</translation>
    </message>
    <message>
        <source>Waiting for the others…</source>
        <translation>Warten auf die anderen…</translation>
    </message>
    <message>
        <source>You can join in from the next question.</source>
        <translation>Du steigst in der nächsten Runde ein.</translation>
    </message>
</context>
<context>
    <name>WaitingRow</name>
    <message>
        <source>Carry on</source>
        <translation>Weitermachen</translation>
    </message>
    <message>
        <source>Your room</source>
        <translation>Dein Raum</translation>
    </message>
    <message>
        <source>For grown-ups</source>
        <translation>Für Erwachsene</translation>
    </message>
    <message>
        <source>The lock is off</source>
        <translation>Die Sicherung ist aus</translation>
    </message>
    <message>
        <source>The lock comes off soon</source>
        <translation>Die Sicherung geht bald aus</translation>
    </message>
</context>
<context>
    <name>Welcome</name>
    <message>
        <source>Parlour</source>
        <translation>Parlour</translation>
    </message>
</context>
<context>
    <name>ZoomPicture</name>
    <message>
        <source>Zoom out</source>
        <translation>Verkleinern</translation>
    </message>
    <message>
        <source>Zoom in</source>
        <translation>Vergrößern</translation>
    </message>
</context>
<context>
    <name>parlour</name>
    <message>
        <source>It must be between the lowest and the highest value.</source>
        <translation>Der Wert muss zwischen min und max liegen.</translation>
    </message>
    <message>
        <source>“%1” is already the id of %2.</source>
        <translation>„%1“ ist schon die ID von %2.</translation>
    </message>
    <message>
        <source>There is no stat “%1”.</source>
        <translation>Es gibt keinen Wert „%1“.</translation>
    </message>
    <message>
        <source>There is no item “%1”.</source>
        <translation>Es gibt keinen Gegenstand „%1“.</translation>
    </message>
    <message>
        <source>There is no deed “%1”.</source>
        <translation>Es gibt keine Tat „%1“.</translation>
    </message>
    <message>
        <source>There is no class “%1”.</source>
        <translation>Es gibt keine Klasse „%1“.</translation>
    </message>
    <message>
        <source>This quest has no scene “%1”.</source>
        <translation>Diese Quest hat keine Szene „%1“.</translation>
    </message>
    <message>
        <source>There is no quest “%1”.</source>
        <translation>Es gibt keine Quest „%1“.</translation>
    </message>
    <message>
        <source>These quests wait for each other: %1.</source>
        <translation>Diese Quests warten aufeinander: %1.</translation>
    </message>
    <message>
        <source>These numbers need %1 rows of %2 texts.</source>
        <translation>Die Grenzwerte verlangen %1 Zeilen mit je %2 Texten.</translation>
    </message>
    <message>
        <source>The pack has no such file, or it is over 64 MB.</source>
        <translation>Die Datei fehlt im Paket oder ist größer als 64 MB.</translation>
    </message>
    <message>
        <source>The sound is not a WAV file. Importing the pack converts it.</source>
        <translation>Der Ton ist keine WAV-Datei. Beim Import des Pakets wird er umgewandelt.</translation>
    </message>
    <message>
        <source>Each card needs a name.</source>
        <translation>Jede Karte braucht einen Namen.</translation>
    </message>
    <message>
        <source>The crop must lie inside the picture, in fractions from 0 to 1.</source>
        <translation>Der Ausschnitt muss im Bild liegen, in Anteilen von 0 bis 1.</translation>
    </message>
    <message>
        <source>A face needs a picture.</source>
        <translation>Ein Gesicht braucht ein Bild.</translation>
    </message>
    <message>
        <source>The difficulty must be 1, 2 or 3.</source>
        <translation>Die Schwierigkeit muss 1, 2 oder 3 sein.</translation>
    </message>
    <message>
        <source>A name must have letters in it.</source>
        <translation>Ein Name muss Buchstaben enthalten.</translation>
    </message>
    <message>
        <source>“%1” is the name of %2.</source>
        <translation>„%1“ ist der Name von %2.</translation>
    </message>
    <message>
        <source>The hint gives the name away.</source>
        <translation>Der Tipp verrät den Namen.</translation>
    </message>
    <message>
        <source>Players see this, so it must not be empty.</source>
        <translation>Das ist im Spiel zu sehen und darf nicht leer sein.</translation>
    </message>
    <message>
        <source>The first format is 1.</source>
        <translation>Das erste Format ist 1.</translation>
    </message>
    <message>
        <source>The id must not be empty: scores are stored under it.</source>
        <translation>Die ID darf nicht leer sein: An ihr hängen die Ergebnisse.</translation>
    </message>
    <message>
        <source>The title must not be empty.</source>
        <translation>Der Titel darf nicht leer sein.</translation>
    </message>
    <message>
        <source>The pack has nothing to play with.</source>
        <translation>Im Paket ist nichts zum Spielen.</translation>
    </message>
    <message>
        <source>Parlour does not know this key, and skips it.</source>
        <translation>Parlour kennt diesen Schlüssel nicht und lässt ihn aus.</translation>
    </message>
    <message>
        <source>Card %1</source>
        <translation>Karte %1</translation>
    </message>
    <message>
        <source>Face %1</source>
        <translation>Gesicht %1</translation>
    </message>
    <message>
        <source>Stat %1</source>
        <translation>Wert %1</translation>
    </message>
    <message>
        <source>Class %1</source>
        <translation>Klasse %1</translation>
    </message>
    <message>
        <source>Item %1</source>
        <translation>Gegenstand %1</translation>
    </message>
    <message>
        <source>Deed %1</source>
        <translation>Tat %1</translation>
    </message>
    <message>
        <source>Quest %1</source>
        <translation>Quest %1</translation>
    </message>
    <message>
        <source>Scene %1</source>
        <translation>Szene %1</translation>
    </message>
    <message>
        <source>Choice %1</source>
        <translation>Wahl %1</translation>
    </message>
    <message>
        <source>Ending %1</source>
        <translation>Ende %1</translation>
    </message>
    <message>
        <source>My deck</source>
        <translation>Mein Kartensatz</translation>
    </message>
    <message>
        <source>My faces</source>
        <translation>Meine Gesichter</translation>
    </message>
    <message>
        <source>My story</source>
        <translation>Meine Geschichte</translation>
    </message>
    <message>
        <source>%1 cannot be read: %2.</source>
        <translation>%1 lässt sich nicht lesen: %2.</translation>
    </message>
    <message>
        <source>%1 cannot be written.</source>
        <translation>%1 lässt sich nicht schreiben.</translation>
    </message>
    <message>
        <source>It was cancelled.</source>
        <translation>Es wurde abgebrochen.</translation>
    </message>
    <message>
        <source>“%1” can never be reached.</source>
        <translation>„%1“ ist nie erreichbar.</translation>
    </message>
    <message>
        <source>“%1” was not reached in the sample.</source>
        <translation>„%1“ wurde in der Stichprobe nicht erreicht.</translation>
    </message>
    <message>
        <source>“%1” leaves no choice to this player: %2.</source>
        <translation>„%1“ lässt dieser Figur keine Wahl: %2.</translation>
    </message>
    <message>
        <source>Random play goes round and round through “%1”.</source>
        <translation>Zufälliges Spielen dreht sich bei „%1“ im Kreis.</translation>
    </message>
    <message>
        <source>Line %1 opens a quotation mark that is never closed.</source>
        <translation>Zeile %1 öffnet ein Anführungszeichen, das nie geschlossen wird.</translation>
    </message>
    <message>
        <source>“%1” is an address, and Parlour fetches nothing. Save the file beside this one, and give its name.</source>
        <translation>„%1“ ist eine Adresse, und Parlour lädt nichts herunter. Speichere die Datei neben dieser und gib ihren Namen an.</translation>
    </message>
    <message>
        <source>“%1” was taken to mean %2.</source>
        <translation>„%1“ wurde als %2 verstanden.</translation>
    </message>
    <message>
        <source>There is no file “%1” in this folder or below it.</source>
        <translation>In diesem Ordner und darunter gibt es keine Datei „%1“.</translation>
    </message>
    <message>
        <source>Pair %1 is empty.</source>
        <translation>Paar %1 ist leer.</translation>
    </message>
    <message>
        <source>Listen</source>
        <translation>Hör hin</translation>
    </message>
    <message>
        <source>Picture %1</source>
        <translation>Bild %1</translation>
    </message>
    <message>
        <source>A card of pair %1 has no text, so it is called “%2”.</source>
        <translation>Eine Karte von Paar %1 hat keinen Text und heißt darum „%2“.</translation>
    </message>
    <message>
        <source>Its theme colour is not used.</source>
        <translation>Die Designfarbe wird nicht übernommen.</translation>
    </message>
    <message>
        <source>It dealt %1 of its pairs at a time. In Parlour, the grid that you choose decides that.</source>
        <translation>Bisher wurden je %1 der Paare ausgelegt. In Parlour bestimmt das dein gewähltes Raster.</translation>
    </message>
    <message>
        <source>%1 is damaged, or was not copied whole.</source>
        <translation>%1 ist beschädigt oder wurde nicht ganz kopiert.</translation>
    </message>
    <message>
        <source>The pack does not use this file.</source>
        <translation>Nichts im Paket nennt diese Datei.</translation>
    </message>
    <message>
        <source>A pack is made from one sheet or file. Import this one on its own.</source>
        <translation>Ein Paket entsteht aus einer einzigen Tabelle oder Datei. Importiere diese einzeln.</translation>
    </message>
    <message>
        <source>The import was cancelled.</source>
        <translation>Der Import wurde abgebrochen.</translation>
    </message>
    <message>
        <source>“%1” has no picture, and a face needs one.</source>
        <translation>„%1“ hat kein Bild, aber ein Gesicht braucht eins.</translation>
    </message>
    <message>
        <source>My pack</source>
        <translation>Mein Paket</translation>
    </message>
    <message>
        <source>This makes a pack of the kind “%1”, not “%2”.</source>
        <translation>Das ergibt ein Paket der Art „%1“, nicht „%2“.</translation>
    </message>
    <message>
        <source>There is nothing in it to play with.</source>
        <translation>Darin ist nichts zum Spielen.</translation>
    </message>
    <message>
        <source>The file is empty.</source>
        <translation>Die Datei ist leer.</translation>
    </message>
    <message>
        <source>Its format is %1, which Parlour cannot read. Save it as JPEG or PNG.</source>
        <translation>Das Format %1 kann Parlour nicht lesen. Speichere das Bild als JPEG oder PNG.</translation>
    </message>
    <message>
        <source>These parts of the SVG were left out: %1. To keep them, save it as PNG.</source>
        <translation>Diese Teile der SVG-Datei wurden ausgelassen: %1. Speichere sie als PNG, um alles zu behalten.</translation>
    </message>
    <message>
        <source>The picture is cut short. Copy it again.</source>
        <translation>Das Bild ist unvollständig. Kopiere es noch einmal.</translation>
    </message>
    <message>
        <source>Only the first frame of the animation is kept.</source>
        <translation>Von der Animation bleibt nur das erste Bild.</translation>
    </message>
    <message>
        <source>Picture</source>
        <translation>Bild</translation>
    </message>
    <message>
        <source>It plays when the pair “%1” is found.</source>
        <translation>Der Ton erklingt, wenn das Paar „%1“ gefunden wird.</translation>
    </message>
    <message>
        <source>Parlour does not know the key %1.</source>
        <translation>Parlour kennt den Schlüssel %1 nicht.</translation>
    </message>
    <message>
        <source>This quest is not in the file’s list of quests.</source>
        <translation>Diese Quest steht nicht in der Questliste der Datei.</translation>
    </message>
    <message>
        <source>This quest has no title, so it is called “%1”.</source>
        <translation>Diese Quest hat keinen Titel und heißt darum „%1“.</translation>
    </message>
    <message>
        <source>One of its choices is not an object in { }, or it has more than %1.</source>
        <translation>Eine ihrer Wahlmöglichkeiten ist kein Objekt in { }, oder sie hat mehr als %1.</translation>
    </message>
    <message>
        <source>Go on</source>
        <translation>Weiter</translation>
    </message>
    <message>
        <source>This quest has no choices, so it was given one: Go on.</source>
        <translation>Diese Quest bietet keine Wahl und hat darum eine bekommen: Weiter.</translation>
    </message>
    <message>
        <source>Its id is missing or is used twice, so it is “%1”.</source>
        <translation>Ihre ID fehlt oder ist doppelt und lautet darum „%1“.</translation>
    </message>
    <message>
        <source>This is not a place on a map, such as { top: &apos;44%&apos;, left: &apos;12%&apos; }. Parlour places the pins itself.</source>
        <translation>Das ist kein Ort auf einer Landkarte, wie { top: &apos;44%&apos;, left: &apos;12%&apos; }. Parlour setzt die Nadeln selbst.</translation>
    </message>
    <message>
        <source>This choice has no description, so it reads “%1”.</source>
        <translation>Diese Wahl hat keine Beschreibung und lautet darum „%1“.</translation>
    </message>
    <message>
        <source>Stats are whole numbers, so %1 was rounded.</source>
        <translation>Werte sind ganze Zahlen, darum wurde %1 gerundet.</translation>
    </message>
    <message>
        <source>Parlour has no use for “%1”.</source>
        <translation>Parlour kann mit „%1“ nichts anfangen.</translation>
    </message>
    <message>
        <source>%1 has no quests in it. A quest is an object with a title, a description and choices.</source>
        <translation>%1 enthält keine Quests. Eine Quest ist ein Objekt mit title, description und choices.</translation>
    </message>
    <message>
        <source>%2 has more than %1 quests.</source>
        <translation>%2 hat mehr als %1 Quests.</translation>
    </message>
    <message>
        <source>Entry %1 of the list of quests is not a quest.</source>
        <translation>Eintrag %1 der Questliste ist keine Quest.</translation>
    </message>
    <message>
        <source>Health</source>
        <translation>Gesundheit</translation>
    </message>
    <message>
        <source>There are too many stats to add “%1”.</source>
        <translation>Es gibt schon zu viele Werte, um „%1“ hinzuzufügen.</translation>
    </message>
    <message>
        <source>There are too many classes to add “%1”.</source>
        <translation>Es gibt schon zu viele Klassen, um „%1“ hinzuzufügen.</translation>
    </message>
    <message>
        <source>The file has no starting values, so “%2” starts at %1.</source>
        <translation>Die Datei hat keine Startwerte, darum beginnt „%2“ bei %1.</translation>
    </message>
    <message>
        <source>The classes are the ones that its results name: %1.</source>
        <translation>Als Klassen gelten die in den Folgen genannten: %1.</translation>
    </message>
    <message>
        <source>There is no quest “%1” to come first.</source>
        <translation>Es gibt keine Quest „%1“, die vorher kommen könnte.</translation>
    </message>
    <message>
        <source>“%1” cannot come first: it waits for this quest, or there are too many.</source>
        <translation>„%1“ kann nicht vorher kommen: Sie wartet auf diese Quest, oder es sind zu viele.</translation>
    </message>
    <message>
        <source>The road ends here</source>
        <translation>Hier endet der Weg</translation>
    </message>
    <message>
        <source>A fatal choice</source>
        <translation>Eine fatale Wahl</translation>
    </message>
    <message>
        <source>The file has no endings, so the story ends when no quest is left.</source>
        <translation>Die Datei hat keine Enden. Die Geschichte endet darum, wenn keine Quest mehr übrig ist.</translation>
    </message>
    <message>
        <source>The file has no endings, so the story ends in death, or when no quest is left.</source>
        <translation>Die Datei hat keine Enden. Die Geschichte endet darum mit dem Tod oder wenn keine Quest mehr übrig ist.</translation>
    </message>
    <message>
        <source>It is not a picture that Parlour can read: JPEG, PNG, WebP, GIF or SVG.</source>
        <translation>Das ist kein Bild, das Parlour lesen kann: JPEG, PNG, WebP, GIF oder SVG.</translation>
    </message>
    <message>
        <source>Line %1 of the SVG cannot be read: %2</source>
        <translation>Zeile %1 der SVG-Datei lässt sich nicht lesen: %2</translation>
    </message>
    <message>
        <source>The SVG refers to itself, or has too many shapes.</source>
        <translation>Die SVG-Datei verweist auf sich selbst oder hat zu viele Formen.</translation>
    </message>
    <message>
        <source>It is nested too deeply, or is too large.</source>
        <translation>Die Datei ist zu tief verschachtelt oder zu groß.</translation>
    </message>
    <message>
        <source>An SVG can have up to %1 MB. Save it as PNG.</source>
        <translation>Eine SVG-Datei darf bis zu %1 MB groß sein. Speichere sie als PNG.</translation>
    </message>
    <message>
        <source>The file holds too much to read past here.</source>
        <translation>Die Datei enthält zu viel, um ab hier weiterzulesen.</translation>
    </message>
    <message>
        <source>There is more that cannot be read, from here on.</source>
        <translation>Ab hier folgt noch mehr, das sich nicht lesen lässt.</translation>
    </message>
    <message>
        <source>Other files are not read, so what this imports is missing.</source>
        <translation>Andere Dateien werden nicht gelesen. Was hier importiert wird, fehlt also.</translation>
    </message>
    <message>
        <source>This is code, and Parlour runs none.</source>
        <translation>Das ist Code, und Parlour führt keinen aus.</translation>
    </message>
    <message>
        <source>This value is code, or is mistyped. Parlour runs no code.</source>
        <translation>Dieser Wert ist Code oder vertippt. Parlour führt keinen Code aus.</translation>
    </message>
    <message>
        <source>This is nested too deeply.</source>
        <translation>Das ist zu tief verschachtelt.</translation>
    </message>
    <message>
        <source>A quotation mark on this line is never closed.</source>
        <translation>Ein Anführungszeichen in dieser Zeile wird nie geschlossen.</translation>
    </message>
    <message>
        <source>The ${…} in this text is code, so it is left as it is written.</source>
        <translation>Das ${…} in diesem Text ist Code und bleibt darum so stehen.</translation>
    </message>
    <message>
        <source>“%1” is not defined above in this file.</source>
        <translation>„%1“ ist weiter oben in dieser Datei nicht definiert.</translation>
    </message>
    <message>
        <source>The bracket that opens on this line is not closed properly.</source>
        <translation>Die Klammer, die sich in dieser Zeile öffnet, wird nicht richtig geschlossen.</translation>
    </message>
    <message>
        <source>This is not a key with a value.</source>
        <translation>Das ist kein Schlüssel mit einem Wert.</translation>
    </message>
    <message>
        <source>Parlour has no use for the column “%1”.</source>
        <translation>Parlour kann mit der Spalte „%1“ nichts anfangen.</translation>
    </message>
    <message>
        <source>This row repeats the header.</source>
        <translation>Diese Zeile wiederholt die Kopfzeile.</translation>
    </message>
    <message>
        <source>Column %1 has no header, so it is left out.</source>
        <translation>Spalte %1 hat keine Überschrift und wird ausgelassen.</translation>
    </message>
    <message>
        <source>The sheet is empty.</source>
        <translation>Die Tabelle ist leer.</translation>
    </message>
    <message>
        <source>A game shows only the first three hints.</source>
        <translation>Ein Spiel zeigt nur die ersten drei Tipps.</translation>
    </message>
    <message>
        <source>This row has more cells than the header: “%1”.</source>
        <translation>Diese Zeile hat mehr Zellen als die Kopfzeile: „%1“.</translation>
    </message>
    <message>
        <source>This row has no name and no picture.</source>
        <translation>Diese Zeile hat weder Namen noch Bild.</translation>
    </message>
    <message>
        <source>“%1” was given the picture %2.</source>
        <translation>„%1“ hat das Bild %2 bekommen.</translation>
    </message>
    <message>
        <source>The difficulty “%1” is not 1, 2 or 3, so it is 2.</source>
        <translation>Die Schwierigkeit „%1“ ist nicht 1, 2 oder 3, darum gilt 2.</translation>
    </message>
    <message>
        <source>This kind of pack has no use for the column “%1”.</source>
        <translation>Diese Art Paket kann mit der Spalte „%1“ nichts anfangen.</translation>
    </message>
    <message>
        <source>It is an M4A sound, which Parlour cannot read. Export it as MP3 or WAV.</source>
        <translation>Das ist ein M4A-Ton, den Parlour nicht lesen kann. Exportiere ihn als MP3 oder WAV.</translation>
    </message>
    <message>
        <source>It is not a sound that Parlour can read: WAV, AIFF, MP3, Ogg or FLAC.</source>
        <translation>Das ist kein Ton, den Parlour lesen kann: WAV, AIFF, MP3, Ogg oder FLAC.</translation>
    </message>
    <message>
        <source>The sound is empty.</source>
        <translation>Die Tondatei ist leer.</translation>
    </message>
    <message>
        <source>Only the first %1 minutes are kept.</source>
        <translation>Nur die ersten %1 Minuten bleiben erhalten.</translation>
    </message>
    <message>
        <source>There is no pack.json in it.</source>
        <translation>Darin gibt es keine pack.json.</translation>
    </message>
    <message>
        <source>%1 is not a .parlour file or a pack’s folder.</source>
        <translation>%1 ist weder eine .parlour-Datei noch ein Paketordner.</translation>
    </message>
    <message>
        <source>%1 cannot be written: %2.</source>
        <translation>%1 lässt sich nicht schreiben: %2.</translation>
    </message>
    <message>
        <source>The picture is not valid SVG.</source>
        <translation>Das Bild ist kein gültiges SVG.</translation>
    </message>
    <message>
        <source>The picture cannot be read: it is damaged, or this Qt lacks its format.</source>
        <translation>Das Bild lässt sich nicht lesen: Es ist beschädigt, oder dieses Qt kennt sein Format nicht.</translation>
    </message>
    <message>
        <source>The picture is %1 × %2. It can have up to %3 megapixels, and %4 pixels a side.</source>
        <translation>Das Bild misst %1 × %2. Erlaubt sind bis zu %3 Megapixel und %4 Pixel pro Seite.</translation>
    </message>
    <message>
        <source>The picture cannot be read: %1.</source>
        <translation>Das Bild lässt sich nicht lesen: %1.</translation>
    </message>
    <message>
        <source>The crop lies outside the picture.</source>
        <translation>Der Ausschnitt liegt außerhalb des Bildes.</translation>
    </message>
    <message>
        <source>The picture is not a PNG, JPEG, GIF or WebP file. Importing the pack converts an SVG.</source>
        <translation>Das Bild ist keine PNG-, JPEG-, GIF- oder WebP-Datei. SVG wird beim Import des Pakets umgewandelt.</translation>
    </message>
    <message>
        <source>It is a link to somewhere else, and links are not followed.</source>
        <translation>Das ist eine Verknüpfung, und denen folgt Parlour nicht.</translation>
    </message>
    <message>
        <source>It cannot be read: %1.</source>
        <translation>Die Datei lässt sich nicht lesen: %1.</translation>
    </message>
    <message>
        <source>%2 has more than %1 files. Choose a folder with fewer.</source>
        <translation>%2 enthält mehr als %1 Dateien. Wähle einen Ordner mit weniger.</translation>
    </message>
    <message>
        <source>There is no such file.</source>
        <translation>Diese Datei gibt es nicht.</translation>
    </message>
    <message>
        <source>It is over %1 MB.</source>
        <translation>Die Datei ist größer als %1 MB.</translation>
    </message>
    <message>
        <source>%1 is not a folder that can be read.</source>
        <translation>%1 ist kein lesbarer Ordner.</translation>
    </message>
    <message>
        <source>There is no file or folder %1.</source>
        <translation>Es gibt keine Datei und keinen Ordner %1.</translation>
    </message>
    <message>
        <source>It has more than %1 files.</source>
        <translation>Darin sind mehr als %1 Dateien.</translation>
    </message>
    <message>
        <source>It is damaged.</source>
        <translation>Die Datei ist beschädigt.</translation>
    </message>
    <message>
        <source>It would unpack to far more than its size, as a zip bomb does.</source>
        <translation>Entpackt wäre die Datei um ein Vielfaches größer, wie eine ZIP-Bombe.</translation>
    </message>
    <message>
        <source>Its name leads out of the zip.</source>
        <translation>Ihr Name führt aus dem ZIP-Archiv heraus.</translation>
    </message>
    <message>
        <source>It needs a password. Unpack the zip first.</source>
        <translation>Die Datei braucht ein Passwort. Entpacke das ZIP-Archiv zuerst.</translation>
    </message>
    <message>
        <source>The zip has two files of this name. The first is used.</source>
        <translation>Das ZIP-Archiv hat zwei Dateien mit diesem Namen. Die erste wird verwendet.</translation>
    </message>
    <message>
        <source>It cannot be unpacked: %1.</source>
        <translation>Die Datei lässt sich nicht entpacken: %1.</translation>
    </message>
    <message>
        <source>It is damaged in the zip.</source>
        <translation>Die Datei im ZIP-Archiv ist beschädigt.</translation>
    </message>
    <message>
        <source>%1 is damaged, or was not copied whole: %2.</source>
        <translation>%1 ist beschädigt oder wurde nicht ganz kopiert: %2.</translation>
    </message>
    <message>
        <source>There are no more hints for now.</source>
        <translation>Im Moment gibt es keinen weiteren Tipp.</translation>
    </message>
    <message>
        <source>It is not your turn.</source>
        <translation>Du bist nicht dran.</translation>
    </message>
    <message>
        <source>There are no more hints.</source>
        <translation>Es gibt keinen weiteren Tipp.</translation>
    </message>
    <message>
        <source>A hint would use up the rest of your turn.</source>
        <translation>Ein Tipp würde den Rest deiner Zeit kosten.</translation>
    </message>
    <message>
        <source>Play at least one round.</source>
        <translation>Spiel mindestens eine Runde.</translation>
    </message>
    <message>
        <source>For %1 players, the pack needs at least %1 faces of one difficulty.</source>
        <translation>Für %1 Spieler braucht das Paket mindestens %1 Gesichter derselben Schwierigkeit.</translation>
    </message>
    <message>
        <source>Choose one of the names.</source>
        <translation>Wähle einen der Namen.</translation>
    </message>
    <message>
        <source>Type a name first.</source>
        <translation>Gib zuerst einen Namen ein.</translation>
    </message>
    <message>
        <source>You have tried that one already. It does not count against you.</source>
        <translation>Das hast du schon probiert. Es kostet nichts.</translation>
    </message>
    <message>
        <source>You can’t do that just now.</source>
        <translation>Das geht gerade nicht.</translation>
    </message>
    <message>
        <source>This game was started with a newer Parlour. Update to open it.</source>
        <translation>Dieses Spiel wurde mit einem neueren Parlour begonnen. Mach ein Update, um es zu öffnen.</translation>
    </message>
    <message>
        <source>This game takes %1 to %2 players.</source>
        <translation>Dieses Spiel ist für %1 bis %2 Spieler.</translation>
    </message>
    <message>
        <source>This game has no bot called “%1”.</source>
        <translation>Dieses Spiel hat keinen Bot namens „%1“.</translation>
    </message>
    <message>
        <source>This game needs a pack of the kind “%1” that is not empty.</source>
        <translation>Dieses Spiel braucht ein Paket der Art „%1“, das nicht leer ist.</translation>
    </message>
    <message>
        <source>There is no game called “%1”.</source>
        <translation>Es gibt kein Spiel namens „%1“.</translation>
    </message>
    <message>
        <source>This saved game is damaged at step %1. %2</source>
        <translation>Dieser Spielstand ist bei Schritt %1 beschädigt. %2</translation>
    </message>
    <message>
        <source>That move has already been played.</source>
        <translation>Dieser Zug wurde schon gespielt.</translation>
    </message>
    <message>
        <source>An earlier move is missing.</source>
        <translation>Ein früherer Zug fehlt.</translation>
    </message>
    <message>
        <source>The game is over.</source>
        <translation>Das Spiel ist vorbei.</translation>
    </message>
    <message>
        <source>There is no such seat.</source>
        <translation>Diesen Platz gibt es nicht.</translation>
    </message>
    <message>
        <source>The game is paused.</source>
        <translation>Das Spiel ist pausiert.</translation>
    </message>
    <message>
        <source>The game is not paused.</source>
        <translation>Das Spiel ist nicht pausiert.</translation>
    </message>
    <message>
        <source>That does not fit the game’s clock.</source>
        <translation>Das passt nicht zur Uhr des Spiels.</translation>
    </message>
    <message>
        <source>The levels go from 1 to %1.</source>
        <translation>Die Level gehen von 1 bis %1.</translation>
    </message>
    <message>
        <source>The daily deal needs a date such as 2030-01-31.</source>
        <translation>Das Tagesspiel braucht ein Datum wie 2030-01-31.</translation>
    </message>
    <message>
        <source>A grid has 3 to 8 rows, and 3 to 8 columns.</source>
        <translation>Ein Raster hat 3 bis 8 Reihen und 3 bis 8 Spalten.</translation>
    </message>
    <message>
        <source>Versus takes 2 to 4 players, and the other modes take one.</source>
        <translation>Das Duell ist für 2 bis 4 Spieler, die anderen Modi sind für einen.</translation>
    </message>
    <message>
        <source>Cards can stay up for 0.3 to 10 seconds.</source>
        <translation>Karten können 0,3 bis 10 Sekunden offen bleiben.</translation>
    </message>
    <message>
        <source>This grid needs %1 pairs, and the deck has %2.</source>
        <translation>Dieses Raster braucht %1 Paare, der Kartensatz hat %2.</translation>
    </message>
    <message>
        <source>Wait until the peek is over.</source>
        <translation>Warte, bis die Vorschau vorbei ist.</translation>
    </message>
    <message>
        <source>There is no card there.</source>
        <translation>Da liegt keine Karte.</translation>
    </message>
    <message>
        <source>That card is already up.</source>
        <translation>Diese Karte ist schon aufgedeckt.</translation>
    </message>
    <message>
        <source>Wait until those two turn back.</source>
        <translation>Warte, bis sich die beiden zurückdrehen.</translation>
    </message>
    <message>
        <source>{name} limped home with empty pockets, and slept for a week.</source>
        <translation>{name} humpelte mit leeren Taschen heim und schlief eine Woche lang.</translation>
    </message>
    <message>
        <source>{name} limped home with just enough gold for the bandages.</source>
        <translation>{name} humpelte heim, mit gerade genug Gold für die Verbände.</translation>
    </message>
    <message>
        <source>{name} limped home rich, and bought a very soft chair.</source>
        <translation>{name} humpelte reich nach Hause und kaufte einen sehr weichen Sessel.</translation>
    </message>
    <message>
        <source>{name} strode home penniless, whistling all the way.</source>
        <translation>{name} zog ohne einen Heller heim und pfiff den ganzen Weg.</translation>
    </message>
    <message>
        <source>{name} strode home in good health, with a purse that jingled.</source>
        <translation>{name} zog kerngesund heim, mit klimperndem Beutel.</translation>
    </message>
    <message>
        <source>{name} strode home healthy and wealthy, and is working on wise.</source>
        <translation>{name} zog gesund und reich heim und arbeitet noch an der Weisheit.</translation>
    </message>
    <message>
        <source>Gold</source>
        <translation>Gold</translation>
    </message>
    <message>
        <source>Adventurer</source>
        <translation>Abenteurer</translation>
    </message>
    <message>
        <source>Journey’s end</source>
        <translation>Ende der Reise</translation>
    </message>
    <message>
        <source>This story has no class called “%1”.</source>
        <translation>Diese Geschichte hat keine Klasse namens „%1“.</translation>
    </message>
    <message>
        <source>“%1”</source>
        <translation>„%1“</translation>
    </message>
    <message>
        <source> or </source>
        <translation> oder </translation>
    </message>
    <message>
        <source>%1 %2</source>
        <translation>%1 %2</translation>
    </message>
    <message>
        <source>at most %1 %2</source>
        <translation>höchstens %1 %2</translation>
    </message>
    <message>
        <source>Needs: %1</source>
        <translation>Braucht: %1</translation>
    </message>
    <message>
        <source>There is no such quest.</source>
        <translation>Diese Quest gibt es nicht.</translation>
    </message>
    <message>
        <source>That quest is finished.</source>
        <translation>Diese Quest ist beendet.</translation>
    </message>
    <message>
        <source>There is no such choice.</source>
        <translation>Diese Wahl gibt es nicht.</translation>
    </message>
    <message>
        <source>A match is a single round, or the best of 3 or 5.</source>
        <translation>Eine Partie ist eine einzelne Runde, Best of 3 oder Best of 5.</translation>
    </message>
    <message>
        <source>You have thrown already.</source>
        <translation>Du hast schon gewählt.</translation>
    </message>
    <message>
        <source>No bot can play Ultimate perfectly. Choose the search bot.</source>
        <translation>Kein Bot spielt „Ultimativ“ perfekt. Wähle den Tüftler-Bot.</translation>
    </message>
    <message>
        <source>There is no such square.</source>
        <translation>Dieses Feld gibt es nicht.</translation>
    </message>
    <message>
        <source>That square is taken. Choose another.</source>
        <translation>Das Feld ist besetzt. Wähle ein anderes.</translation>
    </message>
    <message>
        <source>Play in a board that is lit up.</source>
        <translation>Spiel auf einem Brett, das leuchtet.</translation>
    </message>
    <message>
        <source>The connection to %1 is not safe, so nothing was sent. %2.</source>
        <translation>Die Verbindung zu %1 ist nicht sicher, darum wurde nichts gesendet. %2.</translation>
    </message>
    <message>
        <source>%1 cannot be reached. %2. Check the address, and that you are on its network.</source>
        <translation>%1 ist nicht erreichbar. %2. Prüfe die Adresse und ob du im selben Netzwerk bist.</translation>
    </message>
    <message>
        <source>The reply is too large.</source>
        <translation>Die Antwort ist zu groß.</translation>
    </message>
    <message>
        <source>It did not answer in time</source>
        <translation>Die Antwort kam nicht rechtzeitig</translation>
    </message>
    <message>
        <source>Its status was %1.</source>
        <translation>Der Status war %1.</translation>
    </message>
    <message>
        <source>%1 did not answer as Parlour does. %2</source>
        <translation>%1 hat nicht wie Parlour geantwortet. %2</translation>
    </message>
    <message>
        <source>The server’s copy of that game cannot be shown.</source>
        <translation>Die Serverkopie dieses Spiels lässt sich nicht anzeigen.</translation>
    </message>
    <message>
        <source>The connection is down. Try again when it is back.</source>
        <translation>Die Verbindung ist weg. Versuch es noch mal, wenn sie wieder da ist.</translation>
    </message>
    <message>
        <source>The host has sent more than Parlour can keep up with.</source>
        <translation>Der Host hat mehr gesendet, als Parlour verarbeiten kann.</translation>
    </message>
    <message>
        <source>The host has sent something that Parlour cannot read. %1</source>
        <translation>Der Host hat etwas gesendet, das Parlour nicht lesen kann. %1</translation>
    </message>
    <message>
        <source>The host is playing a game that needs a newer Parlour.</source>
        <translation>Der Host spielt ein Spiel, das ein neueres Parlour braucht.</translation>
    </message>
    <message>
        <source>The host has sent more than Parlour can show.</source>
        <translation>Der Host hat mehr gesendet, als Parlour anzeigen kann.</translation>
    </message>
    <message>
        <source>The pack has errors, and was not added.</source>
        <translation>Das Paket hat Fehler und wurde nicht hinzugefügt.</translation>
    </message>
    <message>
        <source>One of its files came damaged.</source>
        <translation>Eine der Dateien kam beschädigt an.</translation>
    </message>
    <message>
        <source>The pack is too large to fetch.</source>
        <translation>Das Paket ist zu groß zum Laden.</translation>
    </message>
    <message>
        <source>Type an email address, such as robin@example.org.</source>
        <translation>Gib eine E-Mail-Adresse ein, etwa robin@example.org.</translation>
    </message>
    <message>
        <source>Other players see your name, so it cannot be an email address.</source>
        <translation>Andere sehen deinen Namen, darum darf er keine E-Mail-Adresse sein.</translation>
    </message>
    <message>
        <source>That was too many wrong passwords. Wait a minute, and try again.</source>
        <translation>Das waren zu viele falsche Passwörter. Warte eine Minute und versuch es noch mal.</translation>
    </message>
    <message>
        <source>That is not your current password.</source>
        <translation>Das ist nicht dein aktuelles Passwort.</translation>
    </message>
    <message>
        <source>That is not your account.</source>
        <translation>Das ist nicht dein Konto.</translation>
    </message>
    <message>
        <source>The two passwords are not the same.</source>
        <translation>Die beiden Passwörter sind nicht gleich.</translation>
    </message>
    <message>
        <source>There is an account with that email already. Sign in instead.</source>
        <translation>Mit dieser E-Mail gibt es schon ein Konto. Melde dich damit an.</translation>
    </message>
    <message>
        <source>The email or the password is wrong.</source>
        <translation>E-Mail oder Passwort ist falsch.</translation>
    </message>
    <message>
        <source>The host cannot reach its data. Try again in a moment.</source>
        <translation>Der Host kommt nicht an seine Daten. Versuch es gleich noch mal.</translation>
    </message>
    <message>
        <source>limit must be a whole number above 0.</source>
        <translation>limit muss eine ganze Zahl über 0 sein.</translation>
    </message>
    <message>
        <source>after names nothing in this list. Start again without it.</source>
        <translation>after nennt nichts aus dieser Liste. Fang ohne after neu an.</translation>
    </message>
    <message>
        <source>That was too many tries. Wait a minute, and try again.</source>
        <translation>Das waren zu viele Versuche. Warte eine Minute und versuch es noch mal.</translation>
    </message>
    <message>
        <source>You have no game with that id.</source>
        <translation>Du hast kein Spiel mit dieser ID.</translation>
    </message>
    <message>
        <source>game.cell.value must be one letter.</source>
        <translation>game.cell.value muss ein einzelner Buchstabe sein.</translation>
    </message>
    <message>
        <source>This game has its two marks already.</source>
        <translation>Dieses Spiel hat schon seine zwei Zeichen.</translation>
    </message>
    <message>
        <source>game.cell.index must be a number from 0 to 8.</source>
        <translation>game.cell.index muss eine Zahl von 0 bis 8 sein.</translation>
    </message>
    <message>
        <source>Another move got there first.</source>
        <translation>Ein anderer Zug war schneller.</translation>
    </message>
    <message>
        <source>over must be true or false, and after a game’s id.</source>
        <translation>over muss true oder false sein und after die ID eines Spiels.</translation>
    </message>
    <message>
        <source>This game is played in a room.</source>
        <translation>Dieses Spiel wird in einem Raum gespielt.</translation>
    </message>
    <message>
        <source>Send game.cell with an index and a value, or game.over.</source>
        <translation>Sende game.cell mit index und value oder game.over.</translation>
    </message>
    <message>
        <source>There is no such picture.</source>
        <translation>Dieses Bild gibt es nicht.</translation>
    </message>
    <message>
        <source>There is no deck called “%1”.</source>
        <translation>Es gibt keinen Kartensatz namens „%1“.</translation>
    </message>
    <message>
        <source>after must be the next of an earlier page.</source>
        <translation>after muss das next einer früheren Seite sein.</translation>
    </message>
    <message>
        <source>You have no finished game with that id.</source>
        <translation>Du hast kein beendetes Spiel mit dieser ID.</translation>
    </message>
    <message>
        <source>A board’s key starts with a game’s id, as in memory/free/4x4.</source>
        <translation>Der Schlüssel einer Bestenliste beginnt mit der ID eines Spiels, wie in memory/free/4x4.</translation>
    </message>
    <message>
        <source>ranking must be score, time or total.</source>
        <translation>ranking muss score, time oder total sein.</translation>
    </message>
    <message>
        <source>A room’s code is six letters.</source>
        <translation>Ein Raumcode hat sechs Buchstaben.</translation>
    </message>
    <message>
        <source>The server does not know this key. Ask its operator for the current one.</source>
        <translation>Der Server kennt diesen Schlüssel nicht. Frag den Betreiber nach dem aktuellen.</translation>
    </message>
    <message>
        <source>You are not signed in, or your sign-in has ended. Sign in again.</source>
        <translation>Du bist nicht angemeldet, oder deine Anmeldung ist abgelaufen. Melde dich neu an.</translation>
    </message>
    <message>
        <source>There is nothing at this address.</source>
        <translation>Unter dieser Adresse gibt es nichts.</translation>
    </message>
    <message>
        <source>This address does not take that method.</source>
        <translation>Diese Adresse erlaubt diese Methode nicht.</translation>
    </message>
    <message>
        <source>There have been too many sign-ins from your network. Wait a minute.</source>
        <translation>Aus deinem Netzwerk kamen zu viele Anmeldungen. Warte eine Minute.</translation>
    </message>
    <message>
        <source>The host is busy. Try again in a moment.</source>
        <translation>Der Host ist beschäftigt. Versuch es gleich noch mal.</translation>
    </message>
    <message>
        <source>That pack is no longer here.</source>
        <translation>Dieses Paket ist nicht mehr da.</translation>
    </message>
    <message>
        <source>A score needs an id of 32 hexadecimal digits, and a game’s board.</source>
        <translation>Ein Ergebnis braucht eine ID aus 32 Hexadezimalziffern und die Bestenliste eines Spiels.</translation>
    </message>
    <message>
        <source>The host has ended the party.</source>
        <translation>Der Gastgeber hat die Party beendet.</translation>
    </message>
    <message>
        <source>The request took too long to arrive.</source>
        <translation>Die Anfrage war zu lange unterwegs.</translation>
    </message>
    <message>
        <source>A form can have up to %1 fields.</source>
        <translation>Ein Formular darf bis zu %1 Felder haben.</translation>
    </message>
    <message>
        <source>Text must not contain a NUL character.</source>
        <translation>Text darf kein NUL-Zeichen enthalten.</translation>
    </message>
    <message>
        <source>The form is nested more than %1 deep.</source>
        <translation>Das Formular ist mehr als %1 Ebenen tief verschachtelt.</translation>
    </message>
    <message>
        <source>There are too many connections from your network.</source>
        <translation>Aus deinem Netzwerk kommen zu viele Verbindungen.</translation>
    </message>
    <message>
        <source>The host is full. Try again in a while.</source>
        <translation>Der Host ist voll. Versuch es später noch mal.</translation>
    </message>
    <message>
        <source>The header is over %1 bytes.</source>
        <translation>Der Header ist größer als %1 Byte.</translation>
    </message>
    <message>
        <source>The body is over %1 bytes.</source>
        <translation>Der Body ist größer als %1 Byte.</translation>
    </message>
    <message>
        <source>That is not valid HTTP.</source>
        <translation>Das ist kein gültiges HTTP.</translation>
    </message>
    <message>
        <source>BOT is the room’s own name. Choose another.</source>
        <translation>Den Namen BOT nutzt der Raum selbst. Wähle einen anderen.</translation>
    </message>
    <message>
        <source>The word filter does not allow that name. Choose another.</source>
        <translation>Der Wortfilter erlaubt diesen Namen nicht. Wähle einen anderen.</translation>
    </message>
    <message>
        <source>Bold Brave Bright Calm Clever Cosy Dapper Eager Gentle Happy Jolly Keen Kind Lucky Merry Mighty Nimble Plucky Proud Quick Sunny Swift Wise Witty</source>
        <extracomment>Words that go before an animal to make a name, such as &quot;Plucky Otter&quot;. Spaces part them.</extracomment>
        <translation>Kühner Tapferer Heller Ruhiger Schlauer Flauschiger Schicker Eifriger Sanfter Froher Lustiger Wacher Netter Glücklicher Munterer Starker Flinker Mutiger Stolzer Flotter Sonniger Schneller Weiser Pfiffiger</translation>
    </message>
    <message>
        <source>Badger Bison Crane Dolphin Falcon Ferret Gecko Hare Heron Ibis Koala Lemur Lynx Marmot Moose Newt Otter Panda Puffin Raven Seal Tapir Walrus Wombat</source>
        <translation>Dachs Bison Kranich Delfin Falke Biber Gecko Hase Reiher Ibis Koala Lemur Luchs Igel Elch Fuchs Otter Panda Pinguin Rabe Seehund Tapir Tukan Wombat</translation>
    </message>
    <message>
        <source>%1 %2</source>
        <comment>name</comment>
        <extracomment>%1 is such a word, and %2 the animal.</extracomment>
        <translation>%1 %2</translation>
    </message>
    <message>
        <source>Type something first.</source>
        <translation>Schreib zuerst etwas.</translation>
    </message>
    <message>
        <source>A line can have up to %1 characters.</source>
        <translation>Eine Zeile darf bis zu %1 Zeichen haben.</translation>
    </message>
    <message>
        <source>The options are over %1 bytes.</source>
        <translation>Die Optionen sind größer als %1 Byte.</translation>
    </message>
    <message>
        <source>A room needs a seat for a person.</source>
        <translation>Ein Raum braucht einen Platz für einen Menschen.</translation>
    </message>
    <message>
        <source>A seat is “person” or “bot:KIND”.</source>
        <translation>Ein Platz ist „person“ oder „bot:KIND“.</translation>
    </message>
    <message>
        <source>The host has no space for another room. Try again in a while.</source>
        <translation>Der Host kann keinen weiteren Raum öffnen. Versuch es später noch mal.</translation>
    </message>
    <message>
        <source>Wait for the welcome.</source>
        <translation>Warte auf das welcome.</translation>
    </message>
    <message>
        <source>Your sign-in has ended. Sign in again.</source>
        <translation>Deine Anmeldung ist abgelaufen. Melde dich neu an.</translation>
    </message>
    <message>
        <source>There have been too many wrong codes from your network. Wait a minute.</source>
        <translation>Aus deinem Netzwerk kamen zu viele falsche Codes. Warte eine Minute.</translation>
    </message>
    <message>
        <source>There is no room with that code. It may have closed.</source>
        <translation>Es gibt keinen Raum mit diesem Code. Vielleicht ist er schon zu.</translation>
    </message>
    <message>
        <source>No hello came in time.</source>
        <translation>Es kam nicht rechtzeitig ein hello.</translation>
    </message>
    <message>
        <source>That was too many messages at once.</source>
        <translation>Das waren zu viele Nachrichten auf einmal.</translation>
    </message>
    <message>
        <source>This host speaks version %1 of the room protocol. One of you needs to update Parlour.</source>
        <translation>Dieser Host spricht Version %1 des Raumprotokolls. Einer von euch muss Parlour aktualisieren.</translation>
    </message>
    <message>
        <source>The first message, and no other, must be a hello.</source>
        <translation>Die erste Nachricht, und nur sie, muss ein hello sein.</translation>
    </message>
    <message>
        <source>You have joined this room from somewhere else.</source>
        <translation>Du bist diesem Raum von woanders beigetreten.</translation>
    </message>
    <message>
        <source>The host could not save that. Reconnecting.</source>
        <translation>Der Host konnte das nicht speichern. Es wird neu verbunden.</translation>
    </message>
    <message>
        <source>The bot</source>
        <translation>Der Bot</translation>
    </message>
    <message>
        <source>Wait until this game is over.</source>
        <translation>Warte, bis dieses Spiel vorbei ist.</translation>
    </message>
    <message>
        <source>Only the host can do that.</source>
        <translation>Das darf nur die Raumleitung.</translation>
    </message>
    <message>
        <source>You are no longer in this room.</source>
        <translation>Du bist nicht mehr in diesem Raum.</translation>
    </message>
    <message>
        <source>The room is saving its last game.</source>
        <translation>Der Raum speichert gerade sein letztes Spiel.</translation>
    </message>
    <message>
        <source>This room is locked.</source>
        <translation>Dieser Raum ist gesperrt.</translation>
    </message>
    <message>
        <source>This room has %1 people in it, which is the most it takes.</source>
        <translation>In diesem Raum sind %1 Leute, mehr passen nicht hinein.</translation>
    </message>
    <message>
        <source>This game is full.</source>
        <translation>Dieses Spiel ist voll.</translation>
    </message>
    <message>
        <source>This game is full. You can watch and chat, and you will be offered the next free seat.</source>
        <translation>Dieses Spiel ist voll. Du kannst zusehen und chatten und bekommst den nächsten freien Platz angeboten.</translation>
    </message>
    <message>
        <source>The room was quiet for a while, and someone else has started it afresh.</source>
        <translation>Im Raum war es eine Weile still, und jemand anderes hat ihn neu gestartet.</translation>
    </message>
    <message>
        <source>You have left the room.</source>
        <translation>Du hast den Raum verlassen.</translation>
    </message>
    <message>
        <source>That move is for another match.</source>
        <translation>Dieser Zug gehört zu einer anderen Partie.</translation>
    </message>
    <message>
        <source>You are watching this game.</source>
        <translation>Du siehst bei diesem Spiel zu.</translation>
    </message>
    <message>
        <source>That is not your seat.</source>
        <translation>Das ist nicht dein Platz.</translation>
    </message>
    <message>
        <source>sequence is missing.</source>
        <translation>sequence fehlt.</translation>
    </message>
    <message>
        <source>The host has muted you.</source>
        <translation>Die Raumleitung hat dich stummgeschaltet.</translation>
    </message>
    <message>
        <source>Slow down a little.</source>
        <translation>Mach ein bisschen langsamer.</translation>
    </message>
    <message>
        <source>Choose someone else who is in the room.</source>
        <translation>Wähle jemand anderen aus dem Raum.</translation>
    </message>
    <message>
        <source>The host has removed you.</source>
        <translation>Die Raumleitung hat dich entfernt.</translation>
    </message>
    <message>
        <source>This game has no bots.</source>
        <translation>Dieses Spiel hat keine Bots.</translation>
    </message>
    <message>
        <source>choice is missing.</source>
        <translation>choice fehlt.</translation>
    </message>
    <message>
        <source>A password can have up to %1 characters.</source>
        <translation>Ein Passwort darf bis zu %1 Zeichen haben.</translation>
    </message>
    <message>
        <source>The server is out of memory. Try again in a moment.</source>
        <translation>Dem Server fehlt Arbeitsspeicher. Versuch es gleich noch mal.</translation>
    </message>
    <message>
        <source>That is not a code of six letters, a room’s link, or an address such as 192.168.1.20.</source>
        <translation>Das ist kein Code aus sechs Buchstaben, kein Link zu einem Raum und keine Adresse wie 192.168.1.20.</translation>
    </message>
    <message>
        <source>%1 has joined.</source>
        <translation>%1 ist jetzt dabei.</translation>
    </message>
    <message>
        <source>%1 has left.</source>
        <translation>%1 ist gegangen.</translation>
    </message>
    <message>
        <source>%1 has taken a seat.</source>
        <translation>%1 hat Platz genommen.</translation>
    </message>
    <message>
        <source>%1 did not come back in time.</source>
        <translation>%1 kam nicht rechtzeitig zurück.</translation>
    </message>
    <message>
        <source>%1 did not move in time.</source>
        <translation>%1 hat nicht rechtzeitig gezogen.</translation>
    </message>
    <message>
        <source>%1 wins!</source>
        <translation>%1 gewinnt!</translation>
    </message>
    <message>
        <source>It’s a draw.</source>
        <translation>Unentschieden.</translation>
    </message>
    <message>
        <source>Game over.</source>
        <translation>Spiel vorbei.</translation>
    </message>
    <message>
        <source>%1 would like a rematch.</source>
        <translation>%1 möchte eine Revanche.</translation>
    </message>
    <message>
        <source>The JSON is nested more than %1 deep.</source>
        <translation>Das JSON ist mehr als %1 Ebenen tief verschachtelt.</translation>
    </message>
    <message>
        <source>The host has sent seats that this game does not have.</source>
        <translation>Der Host hat Plätze gesendet, die dieses Spiel nicht hat.</translation>
    </message>
    <message>
        <source>must be true or false</source>
        <translation>muss true oder false sein</translation>
    </message>
    <message>
        <source>must be a whole number of at most nine digits</source>
        <translation>muss eine ganze Zahl mit höchstens neun Ziffern sein</translation>
    </message>
    <message>
        <source>must be a whole number</source>
        <translation>muss eine ganze Zahl sein</translation>
    </message>
    <message>
        <source>must be a number</source>
        <translation>muss eine Zahl sein</translation>
    </message>
    <message>
        <source>must be a whole number of milliseconds</source>
        <translation>muss eine ganze Zahl von Millisekunden sein</translation>
    </message>
    <message>
        <source>must be text in double quotes</source>
        <translation>muss Text in doppelten Anführungszeichen sein</translation>
    </message>
    <message>
        <source>must not contain a NUL character</source>
        <translation>darf kein NUL-Zeichen enthalten</translation>
    </message>
    <message>
        <source>must be an object in { }</source>
        <translation>muss ein Objekt in { } sein</translation>
    </message>
    <message>
        <source>is missing</source>
        <translation>fehlt</translation>
    </message>
    <message>
        <source>must be a list in [ ]</source>
        <translation>muss eine Liste in [ ] sein</translation>
    </message>
    <message>
        <source>must be one of: %1</source>
        <translation>muss eins davon sein: %1</translation>
    </message>
    <message>
        <source>Line %1 is not valid JSON: %2.</source>
        <translation>Zeile %1 ist kein gültiges JSON: %2.</translation>
    </message>
    <message>
        <source>The JSON must be one object in { }.</source>
        <translation>Das JSON muss ein einzelnes Objekt in { } sein.</translation>
    </message>
    <message>
        <source>This pack has format %1, which needs a newer Parlour.</source>
        <translation>Dieses Paket hat Format %1 und braucht ein neueres Parlour.</translation>
    </message>
    <message>
        <source>Parlour cannot open %1: %2. The file is unchanged. You can play, but nothing will be saved.</source>
        <translation>Parlour kann %1 nicht öffnen: %2. Die Datei ist unverändert. Du kannst spielen, aber nichts wird gespeichert.</translation>
    </message>
    <message>
        <source>%1 is read-only. You can play and see your scores, but nothing new will be saved.</source>
        <translation>%1 ist schreibgeschützt. Du kannst spielen und deine Ergebnisse sehen, aber nichts Neues wird gespeichert.</translation>
    </message>
    <message>
        <source>Parlour is already open in another window. You can play here too, but only that one saves.</source>
        <translation>Parlour ist schon in einem anderen Fenster offen. Du kannst auch hier spielen, aber gespeichert wird nur dort.</translation>
    </message>
    <message>
        <source>Parlour’s saved data is damaged, so it has started afresh. The old file is kept as %1.</source>
        <translation>Die gespeicherten Daten sind beschädigt, darum hat Parlour neu angefangen. Die alte Datei bleibt als %1 erhalten.</translation>
    </message>
    <message>
        <source>%1 was saved by a newer Parlour, and is left as it is. Update Parlour to use it. Until then you can play, but nothing will be saved.</source>
        <translation>%1 stammt von einem neueren Parlour und bleibt unverändert. Aktualisiere Parlour, um die Datei zu nutzen. Bis dahin kannst du spielen, aber nichts wird gespeichert.</translation>
    </message>
    <message>
        <source>it is damaged, and cannot be moved</source>
        <translation>die Datei ist beschädigt und lässt sich nicht verschieben</translation>
    </message>
    <message>
        <source>The disk is full, so this was not saved. Free some space and play on.</source>
        <translation>Der Speicher ist voll, darum wurde das nicht gespeichert. Schaff etwas Platz und spiel weiter.</translation>
    </message>
    <message>
        <source>Parlour’s saved data is damaged. Start Parlour again: it will keep the old file and make a new one.</source>
        <translation>Die gespeicherten Daten sind beschädigt. Starte Parlour neu: Es behält die alte Datei und legt eine neue an.</translation>
    </message>
    <message>
        <source>Parlour could not use its saved data: %1.</source>
        <translation>Parlour konnte seine gespeicherten Daten nicht nutzen: %1.</translation>
    </message>
    <message>
        <source>The title must be one line of up to %1 letters.</source>
        <translation>Der Titel muss eine Zeile mit bis zu %1 Zeichen sein.</translation>
    </message>
    <message>
        <source>Write a colour as # and six digits or letters, such as #1c4468.</source>
        <translation>Schreib eine Farbe als # und sechs Ziffern oder Buchstaben, etwa #1c4468.</translation>
    </message>
    <message>
        <source>An idle time can be from 10 to 3600 seconds.</source>
        <translation>Eine Wartezeit kann 10 bis 3600 Sekunden betragen.</translation>
    </message>
    <message>
        <source>Opening hours need seven days, with times from 0 to 1439 minutes.</source>
        <translation>Öffnungszeiten brauchen sieben Tage mit Zeiten von 0 bis 1439 Minuten.</translation>
    </message>
    <message>
        <source>The volume can be from 0 to 100.</source>
        <translation>Die Lautstärke geht von 0 bis 100.</translation>
    </message>
    <message>
        <source>This set-up has format %1, which needs a newer Parlour.</source>
        <translation>Dieses Setup hat Format %1 und braucht ein neueres Parlour.</translation>
    </message>
    <message>
        <source>That game is no longer stored.</source>
        <translation>Dieses Spiel ist nicht mehr gespeichert.</translation>
    </message>
    <message>
        <source>its backup %1 cannot be written</source>
        <translation>die Sicherung %1 lässt sich nicht schreiben</translation>
    </message>
    <message>
        <source>%1 changed while the pack was being added.</source>
        <translation>%1 hat sich geändert, während das Paket hinzugefügt wurde.</translation>
    </message>
    <message>
        <source>A built-in pack has the id “%1”. Give this one another.</source>
        <translation>Ein mitgeliefertes Paket hat schon die ID „%1“. Gib diesem eine andere.</translation>
    </message>
    <message>
        <source>A name cannot hold control characters.</source>
        <translation>Ein Name darf keine Steuerzeichen enthalten.</translation>
    </message>
    <message>
        <source>A name can have up to %1 letters.</source>
        <translation>Ein Name darf bis zu %1 Zeichen haben.</translation>
    </message>
    <message>
        <source>Cannot open %1: %2.</source>
        <translation>%1 lässt sich nicht öffnen: %2.</translation>
    </message>
    <message>
        <source>The database failed: %1.</source>
        <translation>Fehler in der Datenbank: %1.</translation>
    </message>
    <message>
        <source>it was written by a newer Parlour, and is left as it is</source>
        <translation>die Daten stammen von einem neueren Parlour und bleiben unverändert</translation>
    </message>
    <message>
        <source>the postgres:// URL is not valid</source>
        <translation>die URL mit postgres:// ist ungültig</translation>
    </message>
    <message>
        <source>Qt’s PostgreSQL driver is not installed</source>
        <translation>der PostgreSQL-Treiber von Qt ist nicht installiert</translation>
    </message>
    <message>
        <source>That venue has been removed.</source>
        <translation>Dieser Standort wurde entfernt.</translation>
    </message>
    <message>
        <source>There is no pack called “%1”.</source>
        <translation>Es gibt kein Paket namens „%1“.</translation>
    </message>
    <message>
        <source>This is a replay.</source>
        <translation>Das ist eine Wiederholung.</translation>
    </message>
    <message>
        <source>%1 is not a kiosk’s set-up.</source>
        <translation>%1 ist kein Kiosk-Setup.</translation>
    </message>
    <message>
        <source>A PIN has 4 to 12 digits.</source>
        <translation>Eine PIN hat 4 bis 12 Ziffern.</translation>
    </message>
    <message>
        <source>“%1” has a draft in the Studio. Finish or discard it, then import this again.</source>
        <translation>Von „%1“ liegt ein Entwurf im Studio. Stell ihn fertig oder verwirf ihn und importiere dann noch einmal.</translation>
    </message>
    <message>
        <source>This copy of “%1” is not whole, so the one you have is kept.</source>
        <translation>Diese Kopie von „%1“ ist unvollständig, darum bleibt deine bisherige.</translation>
    </message>
    <message>
        <source>“%1” has problems to fix before it can be played.</source>
        <translation>Bei „%1“ ist vor dem Spielen noch etwas zu beheben.</translation>
    </message>
    <message>
        <source>“%1” is updated. Its scores and saved games are kept.</source>
        <translation>„%1“ ist aktualisiert. Ergebnisse und Spielstände bleiben.</translation>
    </message>
    <message>
        <source>“%1” is ready to play.</source>
        <translation>„%1“ ist spielbereit.</translation>
    </message>
    <message>
        <source>Parlour cannot write to its data folder: %1.</source>
        <translation>Parlour kann nicht in seinen Datenordner schreiben: %1.</translation>
    </message>
    <message>
        <source>The connection has dropped. Reconnecting…</source>
        <translation>Die Verbindung ist weg. Es wird neu verbunden…</translation>
    </message>
    <message>
        <source>%2 has lost the connection, and has %1 s to come back.</source>
        <translation>%2 hat keine Verbindung und verliert in %1 s.</translation>
    </message>
    <message>
        <source>Make your move in %1 s, or you lose.</source>
        <translation>Mach deinen Zug, sonst verlierst du in %1 s.</translation>
    </message>
    <message>
        <source>%2 has %1 s left to move.</source>
        <translation>%2 muss ziehen oder verliert in %1 s.</translation>
    </message>
    <message>
        <source>This device does not let Parlour host a party: %1.</source>
        <translation>Dieses Gerät lässt Parlour keine Party starten: %1.</translation>
    </message>
    <message>
        <source>%1 exists already. Choose another name.</source>
        <translation>%1 gibt es schon. Wähle einen anderen Namen.</translation>
    </message>
    <message>
        <source>there is no such file</source>
        <translation>diese Datei gibt es nicht</translation>
    </message>
    <message>
        <source>it is damaged, or is not Parlour’s</source>
        <translation>die Datei ist beschädigt oder nicht von Parlour</translation>
    </message>
    <message>
        <source>A race allows 5 to 120 seconds for each chin.</source>
        <translation>Ein Rennen erlaubt 5 bis 120 Sekunden pro Kinn.</translation>
    </message>
    <message>
        <source>You have had your try at this chin.</source>
        <translation>Du hattest deinen Versuch bei diesem Kinn.</translation>
    </message>
    <message>
        <source>This game starts when its players are ready.</source>
        <translation>Dieses Spiel beginnt, wenn alle bereit sind.</translation>
    </message>
    <message>
        <source>Wait until someone has joined.</source>
        <translation>Warte, bis jemand beigetreten ist.</translation>
    </message>
    <message>
        <source>It has columns for hints or other names, so it was read as a pack of faces.</source>
        <translation>Sie hat Spalten für Hinweise oder andere Namen und wurde daher als Paket mit Gesichtern gelesen.</translation>
    </message>
    <message>
        <source>The host has turned the chat off.</source>
        <translation>Die Raumleitung hat den Chat ausgeschaltet.</translation>
    </message>
    <message>
        <source>%1 is a server’s backup, not the app’s.</source>
        <translation>%1 ist die Sicherung eines Servers, nicht die der App.</translation>
    </message>
    <message>
        <source>%1 is the app’s backup, not a server’s.</source>
        <translation>%1 ist die Sicherung der App, nicht die eines Servers.</translation>
    </message>
    <message>
        <source>room is missing.</source>
        <translation>room fehlt.</translation>
    </message>
    <message>
        <source>This game starts when the host says so.</source>
        <translation>Dieses Spiel beginnt, wenn die Raumleitung es startet.</translation>
    </message>
    <message>
        <source>This sheet names none of the pictures.</source>
        <translation>Diese Tabelle nennt keines der Bilder.</translation>
    </message>
    <message>
        <source>The game has been changed.</source>
        <translation>Das Spiel wurde gewechselt.</translation>
    </message>
    <message>
        <source>The pack for this game is no longer on offer. Choose another game.</source>
        <translation>Das Paket für dieses Spiel wurde entfernt. Wähle ein anderes Spiel.</translation>
    </message>
    <message>
        <source>That seat is on offer to someone who is waiting.</source>
        <translation>Dieser Platz wird gerade jemandem angeboten, der wartet.</translation>
    </message>
    <message>
        <source>There is no bot in that seat.</source>
        <translation>Auf diesem Platz sitzt kein Bot.</translation>
    </message>
    <message>
        <source>The win is shared: %1.</source>
        <translation>Der Sieg wird geteilt: %1.</translation>
    </message>
    <message>
        <source>The host has ended the game.</source>
        <translation>Die Raumleitung hat das Spiel beendet.</translation>
    </message>
    <message>
        <source>Make your move, or your turn is skipped in %1 s.</source>
        <translation>Mach deinen Zug, sonst wirst du in %1 s übersprungen.</translation>
    </message>
    <message>
        <source>%2 has lost the connection. The game goes on without them in %1 s.</source>
        <translation>%2 hat keine Verbindung. In %1 s geht das Spiel trotzdem weiter.</translation>
    </message>
    <message>
        <source>%2 must move, or their turn is skipped in %1 s.</source>
        <translation>%2 muss ziehen, sonst wird der Zug in %1 s übersprungen.</translation>
    </message>
    <message>
        <source>%1 has lost the connection.</source>
        <translation>%1 hat keine Verbindung.</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>Platz</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>Punkte</translation>
    </message>
    <message>
        <source>Right answers</source>
        <translation>Richtige Antworten</translation>
    </message>
    <message>
        <source>Rounds played</source>
        <translation>Gespielte Runden</translation>
    </message>
    <message>
        <source>Round</source>
        <translation>Runde</translation>
    </message>
    <message>
        <source>Face</source>
        <translation>Gesicht</translation>
    </message>
    <message>
        <source>Missed by</source>
        <translation>Verfehlt von</translation>
    </message>
    <message>
        <source>Out of</source>
        <translation>Von</translation>
    </message>
    <message>
        <source>Answer</source>
        <translation>Antwort</translation>
    </message>
    <message>
        <source>This link no longer works. Ask for a new one.</source>
        <translation>Dieser Link gilt nicht mehr. Bitte um einen neuen.</translation>
    </message>
    <message>
        <source>That pack is private, so it cannot be played in a public room.</source>
        <translation>Dieses Paket ist privat und kann darum nicht in einem öffentlichen Raum gespielt werden.</translation>
    </message>
    <message>
        <source>A password needs at least %1 characters.</source>
        <translation>Ein Passwort braucht mindestens %1 Zeichen.</translation>
    </message>
    <message>
        <source>No server has ever run on %1, so it cannot replace a server’s data.</source>
        <translation>Mit %1 lief noch nie ein Server, darum kann die Datei die Daten eines Servers nicht ersetzen.</translation>
    </message>
    <message>
        <source>there is no database of Parlour’s there. Check its name, or start the server once to make one</source>
        <translation>dort gibt es keine Datenbank von Parlour. Prüfe den Namen, oder starte den Server einmal, um eine anzulegen</translation>
    </message>
    <message>
        <source>it holds nothing of Parlour’s. If it once did, restore a backup. To start afresh, delete it</source>
        <translation>sie enthält nichts von Parlour. War das einmal anders, stelle eine Sicherung wieder her. Für einen Neuanfang lösche sie</translation>
    </message>
    <message>
        <source>There is no venue called “%1”.</source>
        <translation>Es gibt keinen Standort namens „%1“.</translation>
    </message>
    <message>
        <source>Won</source>
        <translation>Gewonnen</translation>
    </message>
    <message>
        <source>Drawn</source>
        <translation>Remis</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>Verloren</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Ergebnis</translation>
    </message>
    <message>
        <source>Seconds</source>
        <translation>Sekunden</translation>
    </message>
    <message>
        <source>it holds the app’s data, not a server’s</source>
        <translation>sie enthält die Daten der App, nicht die eines Servers</translation>
    </message>
    <message>
        <source>A pack of this kind can have up to %1 entries. Split it into several.</source>
        <translation>Ein Paket dieser Art kann bis zu %1 Einträge haben. Teile es in mehrere auf.</translation>
    </message>
    <message>
        <source>The host cannot read this room any more. Open a new one.</source>
        <translation>Der Host kann diesen Raum nicht mehr lesen. Öffne einen neuen.</translation>
    </message>
    <message>
        <source>New deck</source>
        <translation>Neuer Kartensatz</translation>
    </message>
    <message>
        <source>Pairs: %1</source>
        <translation>Paare: %1</translation>
    </message>
    <message>
        <source>Card back</source>
        <translation>Kartenrückseite</translation>
    </message>
    <message>
        <source>New faces</source>
        <translation>Neue Gesichter</translation>
    </message>
    <message>
        <source>Faces: %1</source>
        <translation>Gesichter: %1</translation>
    </message>
    <message>
        <source>New story</source>
        <translation>Neue Geschichte</translation>
    </message>
    <message>
        <source>Quests: %1</source>
        <translation>Quests: %1</translation>
    </message>
    <message>
        <source>Map</source>
        <translation>Landkarte</translation>
    </message>
    <message>
        <source>The right answer was taken for the number of a choice. To be sure, write it as a letter: A, B, C or D.</source>
        <translation>Die richtige Antwort wurde als Nummer einer Auswahl gelesen. Schreib sie zur Sicherheit als Buchstaben: A, B, C oder D.</translation>
    </message>
    <message>
        <source>The time “%1” is not 5 to 300 seconds.</source>
        <translation>Die Zeit „%1“ liegt nicht zwischen 5 und 300 Sekunden.</translation>
    </message>
    <message>
        <source>This row has no question.</source>
        <translation>In dieser Zeile steht keine Frage.</translation>
    </message>
    <message>
        <source>This question has no right answer.</source>
        <translation>Diese Frage hat keine richtige Antwort.</translation>
    </message>
    <message>
        <source>The right answer “%1” is none of this question’s choices.</source>
        <translation>Die richtige Antwort „%1“ steht nicht zur Auswahl.</translation>
    </message>
    <message>
        <source>This will not fit on a phone. Keep it to %1 letters.</source>
        <translation>Das passt nicht auf ein Handy. Bleib bei höchstens %1 Zeichen.</translation>
    </message>
    <message>
        <source>A question can have up to %1 choices.</source>
        <translation>Eine Frage kann bis zu %1 Antworten zur Auswahl haben.</translation>
    </message>
    <message>
        <source>Two choices are the same: “%1”.</source>
        <translation>Zwei Antworten sind gleich: „%1“.</translation>
    </message>
    <message>
        <source>This question has answers of two kinds.</source>
        <translation>Diese Frage hat zwei Arten von Antworten.</translation>
    </message>
    <message>
        <source>This cannot be less than 0.</source>
        <translation>Das darf nicht kleiner als 0 sein.</translation>
    </message>
    <message>
        <source>It takes at least two to make an order.</source>
        <translation>Für eine Reihenfolge braucht es mindestens zwei.</translation>
    </message>
    <message>
        <source>An answer to type must have letters or digits in it.</source>
        <translation>Eine Antwort zum Eintippen braucht Buchstaben oder Ziffern.</translation>
    </message>
    <message>
        <source>Give one place for each right answer, counted from 1.</source>
        <translation>Gib für jede richtige Antwort einen Platz an, ab 1 gezählt.</translation>
    </message>
    <message>
        <source>A question can have 5 to 300 seconds.</source>
        <translation>Eine Frage kann 5 bis 300 Sekunden dauern.</translation>
    </message>
    <message>
        <source>What is this?</source>
        <translation>Was ist das?</translation>
    </message>
    <message>
        <source>It has columns for right or wrong answers, so it was read as a quiz.</source>
        <translation>Es gibt Spalten für richtige oder falsche Antworten, deshalb wurde es als Quiz gelesen.</translation>
    </message>
    <message>
        <source>Too few of these questions are short enough for cards.</source>
        <translation>Zu wenige dieser Fragen sind kurz genug für Karten.</translation>
    </message>
    <message>
        <source>A quiz asks up to %1 questions at a time.</source>
        <translation>Ein Quiz stellt bis zu %1 Fragen auf einmal.</translation>
    </message>
    <message>
        <source>There is nothing to ask. A question needs a right answer.</source>
        <translation>Es gibt nichts zu fragen. Eine Frage braucht eine richtige Antwort.</translation>
    </message>
    <message>
        <source>There is nothing to ask. A card needs a picture or a second side.</source>
        <translation>Es gibt nichts zu fragen. Eine Karte braucht ein Bild oder eine zweite Seite.</translation>
    </message>
    <message>
        <source>Type an answer first.</source>
        <translation>Tippe zuerst eine Antwort.</translation>
    </message>
    <message>
        <source>Type one number, in digits.</source>
        <translation>Tippe eine Zahl in Ziffern.</translation>
    </message>
    <message>
        <source>Put all of them in order.</source>
        <translation>Bring alle in eine Reihenfolge.</translation>
    </message>
    <message>
        <source>Choose one of the answers.</source>
        <translation>Wähle eine der Antworten.</translation>
    </message>
    <message>
        <source>You have answered this one.</source>
        <translation>Hier hast du schon geantwortet.</translation>
    </message>
    <message>
        <source>New quiz</source>
        <translation>Neues Quiz</translation>
    </message>
    <message>
        <source>My quiz</source>
        <translation>Mein Quiz</translation>
    </message>
    <message>
        <source>Questions: %1</source>
        <translation>Fragen: %1</translation>
    </message>
    <message>
        <source>Question %1</source>
        <translation>Frage %1</translation>
    </message>
    <message>
        <source>Who is it?</source>
        <translation>Wer ist das?</translation>
    </message>
    <message>
        <source>What goes with this?</source>
        <translation>Was gehört dazu?</translation>
    </message>
    <message>
        <source>Which picture is it?</source>
        <translation>Welches Bild ist es?</translation>
    </message>
    <message>
        <source>Choose all that are right.</source>
        <translation>Wähle alle richtigen.</translation>
    </message>
    <message>
        <source>Tap them in the right order.</source>
        <translation>Tippe sie in der richtigen Reihenfolge an.</translation>
    </message>
    <message>
        <source>The nearest number wins.</source>
        <translation>Wer am nächsten dran ist, gewinnt.</translation>
    </message>
    <message>
        <source>True</source>
        <translation>Wahr</translation>
    </message>
    <message>
        <source>False</source>
        <translation>Falsch</translation>
    </message>
    <message>
        <source>A move can have 10 to 120 seconds.</source>
        <translation>Ein Zug kann 10 bis 120 Sekunden dauern.</translation>
    </message>
    <message>
        <source>There is no such team.</source>
        <translation>Dieses Team gibt es nicht.</translation>
    </message>
    <message>
        <source>A vote can have 10 to 120 seconds.</source>
        <translation>Eine Abstimmung kann 10 bis 120 Sekunden dauern.</translation>
    </message>
    <message>
        <source>Foxes</source>
        <translation>Füchse</translation>
    </message>
    <message>
        <source>Owls</source>
        <translation>Eulen</translation>
    </message>
    <message>
        <source>Pandas</source>
        <translation>Pandas</translation>
    </message>
    <message>
        <source>Frogs</source>
        <translation>Frösche</translation>
    </message>
    <message>
        <source>Lions</source>
        <translation>Löwen</translation>
    </message>
    <message>
        <source>Koalas</source>
        <translation>Koalas</translation>
    </message>
    <message>
        <source>Penguins</source>
        <translation>Pinguine</translation>
    </message>
    <message>
        <source>Octopuses</source>
        <translation>Kraken</translation>
    </message>
    <message>
        <source>Bot</source>
        <translation>Bot</translation>
    </message>
    <message>
        <source>Player %1</source>
        <translation>Spieler %1</translation>
    </message>
    <message>
        <source>That code has been used, or is too old. Ask the big screen for a new one.</source>
        <translation>Dieser Code wurde schon benutzt oder ist zu alt. Lass dir am großen Bildschirm einen neuen zeigen.</translation>
    </message>
    <message>
        <source>This room gives you a name.</source>
        <translation>In diesem Raum bekommst du einen Namen.</translation>
    </message>
    <message>
        <source>There can be 2 to 8 teams.</source>
        <translation>Es kann 2 bis 8 Teams geben.</translation>
    </message>
    <message>
        <source>This phone is no longer the remote control.</source>
        <translation>Dieses Handy ist nicht mehr die Fernbedienung.</translation>
    </message>
    <message>
        <source>A game against strangers cannot be paused.</source>
        <translation>Ein Spiel gegen Fremde lässt sich nicht anhalten.</translation>
    </message>
    <message>
        <source>Someone has been removed.</source>
        <translation>Jemand wurde entfernt.</translation>
    </message>
    <message>
        <source>The chat has been cleared.</source>
        <translation>Der Chat wurde geleert.</translation>
    </message>
    <message>
        <source>%1 players share the win!</source>
        <translation>%1 teilen sich den Sieg!</translation>
    </message>
    <message>
        <source>The %1 win!</source>
        <translation>Die %1 gewinnen!</translation>
    </message>
    <message>
        <source>The best teams are level.</source>
        <translation>Die besten Teams liegen gleichauf.</translation>
    </message>
    <message>
        <source>The story has ended.</source>
        <translation>Die Geschichte ist zu Ende.</translation>
    </message>
    <message>
        <source>Team</source>
        <translation>Team</translation>
    </message>
    <message>
        <source>No answer</source>
        <translation>Keine Antwort</translation>
    </message>
    <message>
        <source>Right answer</source>
        <translation>Richtige Antwort</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>Richtig</translation>
    </message>
    <message>
        <source>Wrong</source>
        <translation>Falsch</translation>
    </message>
    <message>
        <source>Question</source>
        <translation>Frage</translation>
    </message>
    <message>
        <source>The beginning</source>
        <translation>Der Anfang</translation>
    </message>
    <message>
        <source>Add a choice, or let the story end here.</source>
        <translation>Füge eine Wahl hinzu, oder lass die Geschichte hier enden.</translation>
    </message>
    <message>
        <source>“%1” has no choices under it.</source>
        <translation>Unter „%1“ stehen keine Antworten.</translation>
    </message>
    <message>
        <source>Parlour does not know the encoding “%1”.</source>
        <translation>Parlour kennt die Kodierung „%1“ nicht.</translation>
    </message>
    <message>
        <source>It is not text in the encoding %1. Choose another encoding, or save the file as UTF-8.</source>
        <translation>Das ist kein Text in der Kodierung %1. Wähle eine andere, oder speichere die Datei als UTF-8.</translation>
    </message>
    <message>
        <source>It is not Unicode, and was read as %1. If letters look wrong, choose another encoding.</source>
        <translation>Das ist kein Unicode und wurde als %1 gelesen. Wenn Buchstaben falsch aussehen, wähle eine andere Kodierung.</translation>
    </message>
    <message>
        <source>“%1” is in several folders: %2. Give its folder too.</source>
        <translation>„%1“ liegt in mehreren Ordnern: %2. Gib auch den Ordner an.</translation>
    </message>
    <message>
        <source>Card %1 lacks one of its sides.</source>
        <translation>Karte %1 fehlt eine Seite.</translation>
    </message>
    <message>
        <source>video</source>
        <translation>Video</translation>
    </message>
    <message>
        <source>“%1” lacks its text or its right answer.</source>
        <translation>Bei „%1“ fehlt der Text oder die richtige Antwort.</translation>
    </message>
    <message>
        <source>This H5P file is of the type “%1”. Parlour takes memory games, flashcards, dialog cards and questions with choices.</source>
        <translation>Diese H5P-Datei hat den Typ „%1“. Parlour nimmt Memory-Spiele, Lernkarten, Dialogkarten und Auswahlfragen.</translation>
    </message>
    <message>
        <source>It has formulas in LaTeX, which are shown as they were typed.</source>
        <translation>Es enthält Formeln in LaTeX, die so gezeigt werden, wie sie getippt wurden.</translation>
    </message>
    <message>
        <source>Pasted list</source>
        <translation>Eingefügte Liste</translation>
    </message>
    <message>
        <source>The names in this zip were read as %1. If letters look wrong, choose another encoding.</source>
        <translation>Die Namen in dieser Zip-Datei wurden als %1 gelesen. Wenn Buchstaben falsch aussehen, wähle eine andere Kodierung.</translation>
    </message>
    <message>
        <source>These surnames count as answers too, as nobody shares them: %1.</source>
        <translation>Diese Nachnamen zählen auch als Antwort, weil es sie nur einmal gibt: %1.</translation>
    </message>
    <message>
        <source>This photo has no name of its own, so it is called “%1”.</source>
        <translation>Dieses Foto hat keinen eigenen Namen und heißt darum „%1“.</translation>
    </message>
    <message>
        <source>The choices were counted from 0, as some right answers are 0.</source>
        <translation>Die Antworten wurden ab 0 gezählt, weil manche Lösungen 0 sind.</translation>
    </message>
    <message>
        <source>“%1” is a kind of question that Parlour does not have: %2.</source>
        <translation>„%1“ ist eine Art von Frage, die Parlour nicht hat: %2.</translation>
    </message>
    <message>
        <source>No column holds the questions.</source>
        <translation>In keiner Spalte stehen die Fragen.</translation>
    </message>
    <message>
        <source>These look like questions, but no column says which answer is right.</source>
        <translation>Das sieht nach Fragen aus, aber keine Spalte sagt, welche Antwort richtig ist.</translation>
    </message>
    <message>
        <source>several gaps</source>
        <translation>mehrere Lücken</translation>
    </message>
    <message>
        <source>matching</source>
        <translation>Zuordnung</translation>
    </message>
    <message>
        <source>no fixed answer</source>
        <translation>keine feste Antwort</translation>
    </message>
    <message>
        <source>%1 is a Twine story, which Parlour cannot read. Press New story in the Studio, and copy each passage into a scene.</source>
        <translation>%1 ist eine Twine-Geschichte, die Parlour nicht lesen kann. Beginne im Studio eine neue Geschichte und kopiere jeden Abschnitt in eine Szene.</translation>
    </message>
    <message>
        <source>%1 is an Anki package. In Anki, choose Export and then Notes in Plain Text, and import that.</source>
        <translation>%1 ist ein Anki-Paket. Exportiere in Anki die Notizen als einfachen Text und importiere diese Datei.</translation>
    </message>
    <message>
        <source>%1 is a kind of workbook that Parlour cannot read. Save it as .xlsx, or copy its cells and paste them into Parlour.</source>
        <translation>%1 ist eine Art von Arbeitsmappe, die Parlour nicht lesen kann. Speichere sie als .xlsx, oder kopiere die Zellen und füge sie in Parlour ein.</translation>
    </message>
    <message>
        <source>%1 is a document. Open it, copy the list, and paste that into Parlour.</source>
        <translation>%1 ist ein Dokument. Öffne es, kopiere die Liste und füge sie in Parlour ein.</translation>
    </message>
    <message>
        <source>Parlour cannot import %1. It takes pictures, lists, sheets, quizzes, zips, H5P files, quest files and .parlour files.</source>
        <translation>Parlour kann %1 nicht importieren. Es nimmt Bilder, Listen, Tabellen, Quizze, Zip-, H5P-, Quest- und .parlour-Dateien.</translation>
    </message>
    <message>
        <source>This row explains the columns.</source>
        <translation>Diese Zeile erklärt die Spalten.</translation>
    </message>
    <message>
        <source>This row was taken for a total.</source>
        <translation>Diese Zeile wurde als Summe verstanden.</translation>
    </message>
    <message>
        <source>Line %1 is empty, so it is no header.</source>
        <translation>Zeile %1 ist leer, also keine Kopfzeile.</translation>
    </message>
    <message>
        <source>This row is above the list, so it was taken for a title and left out.</source>
        <translation>Diese Zeile steht über der Liste. Sie wurde als Titel verstanden und weggelassen.</translation>
    </message>
    <message>
        <source>This row was taken for a header.</source>
        <translation>Diese Zeile wurde als Kopfzeile verstanden.</translation>
    </message>
    <message>
        <source>No row was taken for a header, so this one is played too.</source>
        <translation>Keine Zeile wurde als Kopfzeile verstanden, also wird auch diese gespielt.</translation>
    </message>
    <message>
        <source>“%1” translates nothing that is in the pack.</source>
        <translation>„%1“ übersetzt nichts, was im Paket ist.</translation>
    </message>
    <message>
        <source>“%1” is already translated as “%2”.</source>
        <translation>„%1“ ist schon mit „%2“ übersetzt.</translation>
    </message>
    <message>
        <source>It has no column %1.</source>
        <translation>Es gibt keine Spalte %1.</translation>
    </message>
    <message>
        <source>It is not a list in plain text. Open it, copy the list, and paste that into Parlour.</source>
        <translation>Das ist keine Liste in einfachem Text. Öffne die Datei, kopiere die Liste und füge sie in Parlour ein.</translation>
    </message>
    <message>
        <source>It has a password, or is in Excel’s old format. Save it as .xlsx, with no password.</source>
        <translation>Die Datei hat ein Passwort oder Excels altes Format. Speichere sie ohne Passwort als .xlsx.</translation>
    </message>
    <message>
        <source>Line %1 has more than %2 columns.</source>
        <translation>Zeile %1 hat mehr als %2 Spalten.</translation>
    </message>
    <message>
        <source>A quotation mark joins lines %1 to %2 into one row.</source>
        <translation>Ein Anführungszeichen verbindet die Zeilen %1 bis %2 zu einer.</translation>
    </message>
    <message>
        <source>Each row was split at its first “%1” only.</source>
        <translation>Jede Zeile wurde nur beim ersten „%1“ getrennt.</translation>
    </message>
    <message>
        <source>This line was taken for the rest of line %1.</source>
        <translation>Diese Zeile wurde als Rest von Zeile %1 verstanden.</translation>
    </message>
    <message>
        <source>“%1” has no other side.</source>
        <translation>„%1“ hat keine andere Seite.</translation>
    </message>
    <message>
        <source>The workbook is damaged. Open it in your spreadsheet program, and save it again.</source>
        <translation>Die Arbeitsmappe ist beschädigt. Öffne sie in deinem Tabellenprogramm und speichere sie neu.</translation>
    </message>
    <message>
        <source>A formula here has no result yet. Open the workbook, and save it again.</source>
        <translation>Eine Formel hier hat noch kein Ergebnis. Öffne die Arbeitsmappe und speichere sie neu.</translation>
    </message>
    <message>
        <source>A cell here shows the error %1.</source>
        <translation>Eine Zelle hier zeigt den Fehler %1.</translation>
    </message>
    <message>
        <source>It has no sheet “%1”, only these: %2.</source>
        <translation>Es gibt kein Blatt „%1“, nur diese: %2.</translation>
    </message>
    <message>
        <source>Of its sheets (%1), only “%2” was read.</source>
        <translation>Von den Blättern (%1) wurde nur „%2“ gelesen.</translation>
    </message>
    <message>
        <source>Pictures inside a workbook are not read. Save them beside it, and give their names in a column.</source>
        <translation>Bilder in einer Arbeitsmappe werden nicht gelesen. Speichere sie daneben und nenne ihre Namen in einer Spalte.</translation>
    </message>
    <message>
        <source>Question %1 lacks its text or its right answer.</source>
        <translation>Bei Frage %1 fehlt der Text oder die richtige Antwort.</translation>
    </message>
    <message>
        <source>Nothing comes after this choice, so the story just stops.</source>
        <translation>Nach dieser Wahl kommt nichts, die Geschichte hört einfach auf.</translation>
    </message>
    <message>
        <source>“%1” has no other side, so it is paired with itself.</source>
        <translation>„%1“ hat keine andere Seite und bildet darum mit sich selbst ein Paar.</translation>
    </message>
    <message>
        <source>This is still the name of the photo’s file.</source>
        <translation>Das ist noch der Dateiname des Fotos.</translation>
    </message>
    <message>
        <source>These questions are too long for cards.</source>
        <translation>Diese Fragen sind zu lang für Karten.</translation>
    </message>
    <message>
        <source>A story cannot be printed.</source>
        <translation>Eine Geschichte lässt sich nicht drucken.</translation>
    </message>
    <message>
        <source>(Number them in order.)</source>
        <translation>(Nummeriere sie der Reihe nach.)</translation>
    </message>
    <message>
        <source>(Tick all that are right.)</source>
        <translation>(Kreuze alle richtigen an.)</translation>
    </message>
    <message>
        <source>(Listen.)</source>
        <translation>(Hör zu.)</translation>
    </message>
    <message>
        <source>These cards have only one side, so there is nothing to ask.</source>
        <translation>Diese Karten haben nur eine Seite, also gibt es nichts zu fragen.</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Answers: %1</source>
        <translation>Lösungen: %1</translation>
    </message>
    <message>
        <source>Its names are not in the encoding %1.</source>
        <translation>Die Namen darin haben nicht die Kodierung %1.</translation>
    </message>
    <message>
        <source>The end</source>
        <translation>Ende</translation>
    </message>
    <message>
        <source>The right answer was taken for a choice’s own words, not its number.</source>
        <translation>Die richtige Antwort wurde als Text einer Auswahl verstanden, nicht als ihre Nummer.</translation>
    </message>
    <message>
        <source>Two choices here are the same. In GIFT, write \ before = ~ or # in an answer.</source>
        <translation>Zwei Antworten sind hier gleich. Schreibe in GIFT \ vor = ~ oder # in einer Antwort.</translation>
    </message>
    <message>
        <source>Each question here takes several rows. Put it in one, with a column for each choice.</source>
        <translation>Jede Frage steht hier in mehreren Zeilen. Schreibe sie in eine, mit einer Spalte für jede Antwort.</translation>
    </message>
    <message>
        <source>Of its columns, number %1 was taken for the other side.</source>
        <translation>Spalte %1 wurde als die andere Seite verstanden.</translation>
    </message>
    <message>
        <source>Each line was split in two, though it may be one word. If so, choose no separator.</source>
        <translation>Jede Zeile wurde geteilt, obwohl sie ein einziges Wort sein könnte. Wähle dann kein Trennzeichen.</translation>
    </message>
    <message>
        <source>Line %1 has a text of more than %2 letters.</source>
        <translation>Zeile %1 hat einen Text mit mehr als %2 Zeichen.</translation>
    </message>
    <message>
        <source>The host does not offer that for playing alone.</source>
        <translation>Der Gastgeber bietet das nicht zum Alleinspielen an.</translation>
    </message>
    <message>
        <source>This room is for one person.</source>
        <translation>Dieser Raum ist für eine Person.</translation>
    </message>
    <message>
        <source>Its labels are long, so each picture will open with its whole label.</source>
        <translation>Die Texte sind lang, darum öffnet sich jedes Bild mit seinem ganzen Text.</translation>
    </message>
    <message>
        <source>It is not Unicode, and was read as %1. If letters look wrong, save it as CSV UTF-8.</source>
        <translation>Sie ist nicht in Unicode und wurde als %1 gelesen. Sehen Buchstaben falsch aus, speichere sie als CSV UTF-8.</translation>
    </message>
    <message>
        <source>None of the texts is in it. One column must have them as they are now.</source>
        <translation>Keiner der Texte steht darin. Eine Spalte muss sie so enthalten, wie sie jetzt sind.</translation>
    </message>
    <message>
        <source>“%1” is not one of the texts.</source>
        <translation>„%1“ ist keiner der Texte.</translation>
    </message>
    <message>
        <source>No column is headed by a language, such as “Deutsch”.</source>
        <translation>Über keiner Spalte steht eine Sprache, etwa „English“.</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>Text</translation>
    </message>
    <message>
        <source>A kiosk’s status has too many packs, or a text that is not one short line.</source>
        <translation>Der Status eines Kiosks hat zu viele Pakete oder einen Text, der keine kurze Zeile ist.</translation>
    </message>
    <message>
        <source>Initials are one to three letters.</source>
        <translation>Initialen sind ein bis drei Buchstaben.</translation>
    </message>
    <message>
        <source>The welcome can have up to %1 letters.</source>
        <translation>Die Begrüßung kann bis zu %1 Zeichen haben.</translation>
    </message>
    <message>
        <source>The home page has room for %1 tiles.</source>
        <translation>Auf der Startseite ist Platz für %1 Kacheln.</translation>
    </message>
    <message>
        <source>The welcome screen takes up to %1 pictures.</source>
        <translation>Der Begrüßungsbildschirm nimmt bis zu %1 Bilder.</translation>
    </message>
    <message>
        <source>A name can stay for 1 to 366 days.</source>
        <translation>Ein Name kann 1 bis 366 Tage bleiben.</translation>
    </message>
    <message>
        <source>There is no room for this picture, or those after it.</source>
        <translation>Für dieses Bild und die folgenden ist kein Platz.</translation>
    </message>
    <message>
        <source>No picture was added.</source>
        <translation>Es wurde kein Bild hinzugefügt.</translation>
    </message>
    <message>
        <source>One of this set-up’s pictures is missing or damaged.</source>
        <translation>Ein Bild dieser Einrichtung fehlt oder ist beschädigt.</translation>
    </message>
    <message>
        <source>Better together</source>
        <translation>Zusammen ist’s schöner</translation>
    </message>
    <message>
        <source>Finish a game with another person.</source>
        <translation>Spiel mit einem anderen Menschen ein Spiel zu Ende.</translation>
    </message>
    <message>
        <source>A bit of everything</source>
        <translation>Von allem etwas</translation>
    </message>
    <message>
        <source>Finish every one of the games.</source>
        <translation>Spiel jedes der Spiele einmal zu Ende.</translation>
    </message>
    <message>
        <source>Part of the furniture</source>
        <translation>Stammgast</translation>
    </message>
    <message>
        <source>Finish 50 games.</source>
        <translation>Spiel 50 Spiele zu Ende.</translation>
    </message>
    <message>
        <source>Hello! Have we met? I forget.</source>
        <translation>Hallo! Kennen wir uns? Hab’s vergessen.</translation>
    </message>
    <message>
        <source>What fun! What were we playing?</source>
        <translation>Das war lustig! Was haben wir gespielt?</translation>
    </message>
    <message>
        <source>I don’t miss much.</source>
        <translation>Mir entgeht wenig.</translation>
    </message>
    <message>
        <source>You kept me on my claws. Again?</source>
        <translation>Du hast mich ganz schön flattern lassen. Noch mal?</translation>
    </message>
    <message>
        <source>I have never made a mistake. So far.</source>
        <translation>Ich habe noch nie einen Fehler gemacht. Bisher.</translation>
    </message>
    <message>
        <source>Beep. I enjoyed that. Is that normal?</source>
        <translation>Piep. Das hat Spaß gemacht. Ist das normal?</translation>
    </message>
    <message>
        <source>I only know a few chins, but I’ll try!</source>
        <translation>Ich kenne nur wenige Kinne, aber ich versuch’s!</translation>
    </message>
    <message>
        <source>So many chins! One more go?</source>
        <translation>So viele Kinne! Noch eine Runde?</translation>
    </message>
    <message>
        <source>I never forget a chin.</source>
        <translation>Ich vergesse nie ein Kinn.</translation>
    </message>
    <message>
        <source>A fine eye you have. Once more?</source>
        <translation>Du hast ein gutes Auge. Noch einmal?</translation>
    </message>
    <message>
        <source>Even I don’t know what I’ll throw!</source>
        <translation>Nicht mal ich weiß, was ich nehme!</translation>
    </message>
    <message>
        <source>Boing! Let’s go again!</source>
        <translation>Boing! Gleich noch mal!</translation>
    </message>
    <message>
        <source>I am watching your habits.</source>
        <translation>Ich achte auf deine Gewohnheiten.</translation>
    </message>
    <message>
        <source>I have made notes. Another?</source>
        <translation>Ich habe mitgeschrieben. Noch eins?</translation>
    </message>
    <message>
        <source>Wake me when it’s my turn.</source>
        <translation>Weck mich, wenn ich dran bin.</translation>
    </message>
    <message>
        <source>That was nice. Another, or a nap?</source>
        <translation>Das war schön. Noch eins oder ein Nickerchen?</translation>
    </message>
    <message>
        <source>I can spot two in a row. Mostly.</source>
        <translation>Zwei in einer Reihe sehe ich. Meistens.</translation>
    </message>
    <message>
        <source>Good game! I need a snack.</source>
        <translation>Gutes Spiel! Jetzt brauche ich was zu knabbern.</translation>
    </message>
    <message>
        <source>I like to think things through.</source>
        <translation>Ich denke gern gründlich nach.</translation>
    </message>
    <message>
        <source>Hmm. I shall think about that one.</source>
        <translation>Hm. Darüber denke ich noch nach.</translation>
    </message>
    <message>
        <source>Good eye</source>
        <translation>Gutes Auge</translation>
    </message>
    <message>
        <source>Name ten faces in one game of Whose Chin?</source>
        <translation>Erkenne zehn Gesichter in einer Runde „Wessen Kinn?“.</translation>
    </message>
    <message>
        <source>Seal of approval</source>
        <translation>Mit Brief und Siegel</translation>
    </message>
    <message>
        <source>Win a game of Whose Chin? on your own.</source>
        <translation>Gewinne allein eine Runde „Wessen Kinn?“.</translation>
    </message>
    <message>
        <source>Animal spotter</source>
        <translation>Auf Tierspur</translation>
    </message>
    <message>
        <source>Win with the animal chins.</source>
        <translation>Gewinne mit den Tierkinnen.</translation>
    </message>
    <message>
        <source>Chin detective</source>
        <translation>Kinndetektiv</translation>
    </message>
    <message>
        <source>Against the clock</source>
        <translation>Gegen die Uhr</translation>
    </message>
    <message>
        <source>Finish a game of How fast?</source>
        <translation>Spiel eine Runde „Wie schnell?“ zu Ende.</translation>
    </message>
    <message>
        <source>First pairs</source>
        <translation>Erste Paare</translation>
    </message>
    <message>
        <source>Find all the pairs in a game of Memory.</source>
        <translation>Finde alle Paare in einem Memory.</translation>
    </message>
    <message>
        <source>Never forgets</source>
        <translation>Vergisst nie</translation>
    </message>
    <message>
        <source>Get three stars in Memory.</source>
        <translation>Hol drei Sterne im Memory.</translation>
    </message>
    <message>
        <source>Wild thing</source>
        <translation>Spaßvogel</translation>
    </message>
    <message>
        <source>Win a level with the wild card.</source>
        <translation>Gewinne ein Level mit dem Joker.</translation>
    </message>
    <message>
        <source>Good things come in threes</source>
        <translation>Aller guten Dinge sind drei</translation>
    </message>
    <message>
        <source>Win a level with threes.</source>
        <translation>Gewinne ein Level mit Drillingen.</translation>
    </message>
    <message>
        <source>All ears</source>
        <translation>Ganz Ohr</translation>
    </message>
    <message>
        <source>Win a level with pairs by sound.</source>
        <translation>Gewinne ein Level mit Paaren nach Gehör.</translation>
    </message>
    <message>
        <source>Keep your eye on it</source>
        <translation>Gut aufgepasst</translation>
    </message>
    <message>
        <source>Win a level where the cards trade places.</source>
        <translation>Gewinne ein Level mit Platztausch.</translation>
    </message>
    <message>
        <source>To the castle</source>
        <translation>Auf zum Schloss</translation>
    </message>
    <message>
        <source>Win the last level of the journey.</source>
        <translation>Gewinne das letzte Level der Reise.</translation>
    </message>
    <message>
        <source>Daily helping</source>
        <translation>Tagesration</translation>
    </message>
    <message>
        <source>Finish the day’s cards on five different days.</source>
        <translation>Schaff die Karten des Tages an fünf verschiedenen Tagen.</translation>
    </message>
    <message>
        <source>The big one</source>
        <translation>Der große Brocken</translation>
    </message>
    <message>
        <source>Clear a board of 64 cards in Free play.</source>
        <translation>Räum im freien Spiel 64 Karten ab.</translation>
    </message>
    <message>
        <source>One of the players can have a head start of 1 to 10 pairs.</source>
        <translation>Ein Spieler kann 1 bis 10 Paare Vorsprung haben.</translation>
    </message>
    <message>
        <source>Reach the end of a story.</source>
        <translation>Komm ans Ende einer Geschichte.</translation>
    </message>
    <message>
        <source>What if?</source>
        <translation>Was wäre, wenn?</translation>
    </message>
    <message>
        <source>Find three different endings.</source>
        <translation>Finde drei verschiedene Enden.</translation>
    </message>
    <message>
        <source>Bookworm</source>
        <translation>Bücherwurm</translation>
    </message>
    <message>
        <source>Reach the end of three different stories.</source>
        <translation>Komm ans Ende von drei verschiedenen Geschichten.</translation>
    </message>
    <message>
        <source>Every path</source>
        <translation>Alle Wege</translation>
    </message>
    <message>
        <source>Find ten different endings.</source>
        <translation>Finde zehn verschiedene Enden.</translation>
    </message>
    <message>
        <source>{name} was carried home with nothing but a good story.</source>
        <translation>{name} wurde heimgetragen, mit nichts als einer guten Geschichte.</translation>
    </message>
    <message>
        <source>{name} was carried home, and had just enough to pay the doctor.</source>
        <translation>{name} wurde heimgetragen und hatte gerade genug für den Arzt.</translation>
    </message>
    <message>
        <source>{name} was carried home rich, and counted it all from bed.</source>
        <translation>{name} wurde reich heimgetragen und zählte alles vom Bett aus.</translation>
    </message>
    <message>
        <source>Curious</source>
        <translation>Neugierig</translation>
    </message>
    <message>
        <source>Finish a quiz.</source>
        <translation>Spiel ein Quiz zu Ende.</translation>
    </message>
    <message>
        <source>Top of the class</source>
        <translation>Spitzenklasse</translation>
    </message>
    <message>
        <source>Get three stars in a quiz.</source>
        <translation>Hol drei Sterne in einem Quiz.</translation>
    </message>
    <message>
        <source>Busy bee</source>
        <translation>Fleißige Biene</translation>
    </message>
    <message>
        <source>Practise a quiz three times.</source>
        <translation>Übe dreimal bis zum Ende.</translation>
    </message>
    <message>
        <source>This and that</source>
        <translation>Dies und das</translation>
    </message>
    <message>
        <source>Finish quizzes on three different packs.</source>
        <translation>Spiel Quizze zu drei verschiedenen Paketen zu Ende.</translation>
    </message>
    <message>
        <source>Rock on</source>
        <translation>Steinstark</translation>
    </message>
    <message>
        <source>Win at Rock Paper Scissors.</source>
        <translation>Gewinne bei Schere, Stein, Papier.</translation>
    </message>
    <message>
        <source>Snip snap</source>
        <translation>Schnipp, schnapp</translation>
    </message>
    <message>
        <source>Win a best of five.</source>
        <translation>Gewinne ein Best of 5.</translation>
    </message>
    <message>
        <source>Mind reader</source>
        <translation>Gedankenleser</translation>
    </message>
    <message>
        <source>Beat the bot that learns your habits.</source>
        <translation>Schlag den Bot, der deine Gewohnheiten lernt.</translation>
    </message>
    <message>
        <source>Three in a row</source>
        <translation>Drei in einer Reihe</translation>
    </message>
    <message>
        <source>Win at Tic-tac-toe.</source>
        <translation>Gewinne bei Tic-Tac-Toe.</translation>
    </message>
    <message>
        <source>Nobody gets past</source>
        <translation>Hier kommt keiner durch</translation>
    </message>
    <message>
        <source>Draw with the perfect bot at Tic-tac-toe.</source>
        <translation>Spiel bei Tic-Tac-Toe unentschieden gegen den perfekten Bot.</translation>
    </message>
    <message>
        <source>Nine boards at once</source>
        <translation>Neun Bretter auf einmal</translation>
    </message>
    <message>
        <source>Win a game of Ultimate.</source>
        <translation>Gewinne eine Runde Ultimativ.</translation>
    </message>
    <message>
        <source>A HEIC picture needs the library libheif, which is not installed.</source>
        <translation>Ein HEIC-Bild braucht die Bibliothek libheif, die nicht installiert ist.</translation>
    </message>
    <message>
        <source>Win a hard game of Whose Chin? on your own.</source>
        <translation>Gewinne „Wessen Kinn?“ allein auf Schwer.</translation>
    </message>
    <message>
        <source>“%1” has no translation (%2), so it stays as it is.</source>
        <translation>„%1“ hat keine Übersetzung (%2) und bleibt, wie es ist.</translation>
    </message>
</context>
<context>
    <name>parlour::AccountRequests</name>
    <message>
        <source>Type the server’s address, such as parlour.example.org or 192.168.1.20.</source>
        <translation>Gib die Serveradresse ein, etwa parlour.example.org oder 192.168.1.20.</translation>
    </message>
    <message>
        <source>That is a party, not a server. Join it from Play together.</source>
        <translation>Das ist eine Party, kein Server. Tritt ihr über „Zusammen spielen“ bei.</translation>
    </message>
    <message>
        <source>Connected to %1.</source>
        <translation>Mit %1 verbunden.</translation>
    </message>
    <message>
        <source>This device no longer uses a server.</source>
        <translation>Dieses Gerät nutzt keinen Server mehr.</translation>
    </message>
    <message>
        <source>The two passwords are not the same.</source>
        <translation>Die beiden Passwörter sind nicht gleich.</translation>
    </message>
    <message>
        <source>Your account is ready. Welcome, %1!</source>
        <translation>Dein Konto ist bereit. Willkommen, %1!</translation>
    </message>
    <message>
        <source>Type your email and your password.</source>
        <translation>Gib deine E-Mail und dein Passwort ein.</translation>
    </message>
    <message>
        <source>You are signed in as %1.</source>
        <translation>Du bist als %1 angemeldet.</translation>
    </message>
    <message>
        <source>Your password is changed. Your other devices are signed out.</source>
        <translation>Dein Passwort ist geändert. Deine anderen Geräte sind abgemeldet.</translation>
    </message>
    <message>
        <source>Your account and its games are deleted.</source>
        <translation>Dein Konto und seine Spiele sind gelöscht.</translation>
    </message>
    <message>
        <source>Other players now see you as %1.</source>
        <translation>Andere sehen dich jetzt als %1.</translation>
    </message>
    <message>
        <source>You are signed out.</source>
        <translation>Du bist abgemeldet.</translation>
    </message>
</context>
<context>
    <name>parlour::ChinModel</name>
    <message>
        <source>Five named! Have another pass.</source>
        <translation>Fünf erkannt! Hier ist noch ein Joker.</translation>
    </message>
    <message>
        <source>Ten, and halfway there! Have another pass.</source>
        <translation>Zehn, Halbzeit! Hier ist noch ein Joker.</translation>
    </message>
    <message>
        <source>Fifteen! Chin up, five to go. Have another pass.</source>
        <translation>Fünfzehn! Kinn hoch, nur noch fünf. Hier ist noch ein Joker.</translation>
    </message>
    <message>
        <source>Spot on!</source>
        <translation>Volltreffer!</translation>
    </message>
    <message>
        <source>That’s the chin!</source>
        <translation>Genau das Kinn!</translation>
    </message>
    <message>
        <source>Jaw-dropping!</source>
        <translation>Da fällt die Kinnlade!</translation>
    </message>
    <message>
        <source>You know your chins!</source>
        <translation>Du kennst deine Kinne!</translation>
    </message>
    <message>
        <source>First class!</source>
        <translation>Erste Klasse!</translation>
    </message>
    <message>
        <source>What an eye!</source>
        <translation>Was für ein Auge!</translation>
    </message>
    <message>
        <source>The very same!</source>
        <translation>Höchstpersönlich!</translation>
    </message>
    <message>
        <source>Chin-credible!</source>
        <translation>Kinn-derleicht!</translation>
    </message>
    <message>
        <source>Close enough! It is spelled:</source>
        <translation>Das gilt! So schreibt man es:</translation>
    </message>
    <message>
        <source>So close! Check the spelling.</source>
        <translation>Ganz knapp! Prüf die Schreibweise.</translation>
    </message>
    <message>
        <source>Still close. Check the spelling.</source>
        <translation>Immer noch knapp. Prüf die Schreibweise.</translation>
    </message>
    <message>
        <source>Check the spelling. That one counted as wrong.</source>
        <translation>Prüf die Schreibweise. Das zählte als Fehler.</translation>
    </message>
    <message>
        <source>Not this time. It was:</source>
        <translation>Diesmal nicht. Es war:</translation>
    </message>
    <message>
        <source>Not that one. Chin up!</source>
        <translation>Leider nein. Kinn hoch!</translation>
    </message>
    <message>
        <source>A fine guess, but no.</source>
        <translation>Gut geraten, aber nein.</translation>
    </message>
    <message>
        <source>No, have another look.</source>
        <translation>Nein, schau noch mal hin.</translation>
    </message>
    <message>
        <source>Take it on the chin, and try again.</source>
        <translation>Ein Kinnhaken! Versuch’s noch mal.</translation>
    </message>
    <message>
        <source>A tricky one. It was:</source>
        <translation>Ganz schön knifflig. Es war:</translation>
    </message>
    <message>
        <source>Time’s up! It was:</source>
        <translation>Die Zeit ist um! Es war:</translation>
    </message>
    <message>
        <source>Fifteen, and five to go! Have another pass.</source>
        <translation>Fünfzehn, nur noch fünf! Hier ist noch ein Joker.</translation>
    </message>
    <message>
        <source>Who is it?</source>
        <translation>Wer ist das?</translation>
    </message>
</context>
<context>
    <name>parlour::DraftJobs</name>
    <message>
        <source>Added: %1</source>
        <translation>Hinzugefügt: %1</translation>
    </message>
    <message>
        <source>Adding the file…</source>
        <translation>Datei wird hinzugefügt…</translation>
    </message>
    <message>
        <source>The file is added.</source>
        <translation>Die Datei ist hinzugefügt.</translation>
    </message>
    <message>
        <source>Getting it ready…</source>
        <translation>Wird vorbereitet…</translation>
    </message>
    <message>
        <source>Saving…</source>
        <translation>Wird gespeichert…</translation>
    </message>
    <message>
        <source>Deleting…</source>
        <translation>Wird gelöscht…</translation>
    </message>
    <message>
        <source>Adding…</source>
        <translation>Wird hinzugefügt…</translation>
    </message>
</context>
<context>
    <name>parlour::Enrolment</name>
    <message>
        <source>Type the server’s address, such as games.example.org or 192.168.1.5:4741.</source>
        <translation>Gib die Serveradresse ein, etwa games.example.org oder 192.168.1.5:4741.</translation>
    </message>
    <message>
        <source>Type the venue’s key.</source>
        <translation>Gib den Standortschlüssel ein.</translation>
    </message>
</context>
<context>
    <name>parlour::FateTable</name>
    <message>
        <source>%1 under %2</source>
        <translation>%1 unter %2</translation>
    </message>
    <message>
        <source>%1 %2 or more</source>
        <translation>%1 ab %2</translation>
    </message>
    <message>
        <source>%1 from %2 to %3</source>
        <translation>%1 von %2 bis %3</translation>
    </message>
    <message>
        <source>For everyone</source>
        <translation>Für alle</translation>
    </message>
</context>
<context>
    <name>parlour::Files</name>
    <message>
        <source>Home</source>
        <translation>Eigene Dateien</translation>
    </message>
</context>
<context>
    <name>parlour::ImportPreview</name>
    <message>
        <source>More notes like these: %1</source>
        <translation>Weitere solche Hinweise: %1</translation>
    </message>
</context>
<context>
    <name>parlour::Jobs</name>
    <message>
        <source>Cancelled. Nothing has changed.</source>
        <translation>Abgebrochen. Nichts wurde geändert.</translation>
    </message>
    <message>
        <source>Exporting…</source>
        <translation>Wird exportiert…</translation>
    </message>
    <message>
        <source>Saved as %1</source>
        <translation>Gespeichert als %1</translation>
    </message>
</context>
<context>
    <name>parlour::KioskFiles</name>
    <message>
        <source>Importing…</source>
        <translation>Wird importiert…</translation>
    </message>
    <message>
        <source>The set-up is in place.</source>
        <translation>Das Setup ist übernommen.</translation>
    </message>
    <message>
        <source>Pictures added: %1</source>
        <translation>Bilder hinzugefügt: %1</translation>
    </message>
</context>
<context>
    <name>parlour::KioskSettings</name>
    <message>
        <source>The kiosk’s set-up cannot be read, so it runs with the plain one. %1</source>
        <translation>Das Setup des Kiosks kann nicht gelesen werden, daher läuft er mit der Grundeinstellung. %1</translation>
    </message>
</context>
<context>
    <name>parlour::Leaderboard</name>
    <message>
        <source>A visitor</source>
        <translation>Ein Gast</translation>
    </message>
</context>
<context>
    <name>parlour::MemoryModel</name>
    <message>
        <source>Wild card</source>
        <translation>Joker</translation>
    </message>
    <message>
        <source>Sound %1</source>
        <translation>Klang %1</translation>
    </message>
</context>
<context>
    <name>parlour::MemoryModes</name>
    <message numerus="yes">
        <source>%n-second peek</source>
        <translation>
            <numerusform>%n Sekunde Vorschau</numerusform>
            <numerusform>%n Sekunden Vorschau</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 on the clock</source>
        <translation>%1 Zeit</translation>
    </message>
    <message numerus="yes">
        <source>%n flip(s)</source>
        <translation>
            <numerusform>%n-mal aufdecken</numerusform>
            <numerusform>%n-mal aufdecken</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>parlour::Offer</name>
    <message>
        <source>That would leave visitors nothing to play. Offer something else first.</source>
        <translation>Dann hätten Gäste nichts mehr zu spielen. Biete erst etwas anderes an.</translation>
    </message>
</context>
<context>
    <name>parlour::PendingImport</name>
    <message>
        <source>Copy a list first: cells from a spreadsheet, or lines such as “dog - Hund”.</source>
        <translation>Kopiere zuerst eine Liste: Zellen aus einer Tabelle oder Zeilen wie „dog - Hund“.</translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation>Wird gelesen…</translation>
    </message>
    <message>
        <source>Importing…</source>
        <translation>Wird importiert…</translation>
    </message>
</context>
<context>
    <name>parlour::PinLock</name>
    <message>
        <source>That is not the PIN.</source>
        <translation>Das ist nicht die PIN.</translation>
    </message>
    <message>
        <source>The two PINs differ. Start again.</source>
        <translation>Die beiden PINs sind verschieden. Fang noch mal an.</translation>
    </message>
</context>
<context>
    <name>parlour::Profiles</name>
    <message>
        <source>Someone here is already called %1.</source>
        <translation>Hier heißt schon jemand %1.</translation>
    </message>
    <message>
        <source>Guest</source>
        <translation>Gast</translation>
    </message>
    <message>
        <source>Player %1</source>
        <translation>Spieler %1</translation>
    </message>
    <message>
        <source>Solo</source>
        <translation>Allein</translation>
    </message>
    <message>
        <source>In a group</source>
        <translation>In der Gruppe</translation>
    </message>
    <message>
        <source>A friend</source>
        <translation>Freund/in</translation>
    </message>
</context>
<context>
    <name>parlour::QuestModel</name>
    <message>
        <source>Success! You needed %1, and got %2.</source>
        <translation>Geschafft! Du brauchtest %1 und hast %2.</translation>
    </message>
    <message>
        <source>Bad luck. You needed %1, and got %2.</source>
        <translation>Pech. Du brauchtest %1 und hast %2.</translation>
    </message>
    <message>
        <source>%1, counting %2 for %3</source>
        <translation>%1 (davon %2 für %3)</translation>
    </message>
    <message>
        <source>%1 or %2</source>
        <translation>%1 oder %2</translation>
    </message>
</context>
<context>
    <name>parlour::QuizProgress</name>
    <message>
        <source>%1%</source>
        <translation>%1 %</translation>
    </message>
</context>
<context>
    <name>parlour::RoomConnector</name>
    <message>
        <source>Type a room’s code, link or address.</source>
        <translation>Gib Code, Link oder Adresse eines Raums ein.</translation>
    </message>
    <message>
        <source>A code alone needs a server. For a party, press Find nearby, or type the address on the host’s screen.</source>
        <translation>Ein Code allein braucht einen Server. Für eine Party drück „In der Nähe“ oder gib die Adresse vom Bildschirm des Gastgebers ein.</translation>
    </message>
    <message>
        <source>That party is locked.</source>
        <translation>Diese Party ist gesperrt.</translation>
    </message>
    <message>
        <source>That is a server, and this device uses another. Stop using that one first, or join by a room’s link.</source>
        <translation>Das ist ein Server, und dieses Gerät nutzt schon einen anderen. Trenn dich erst von dem oder tritt über den Link eines Raums bei.</translation>
    </message>
    <message>
        <source>That pack is on a server, and this device uses another. Stop using that one first.</source>
        <translation>Dieses Paket liegt auf einem Server, und dieses Gerät nutzt einen anderen. Trenne es zuerst von diesem.</translation>
    </message>
    <message>
        <source>Host</source>
        <translation>Einladen</translation>
    </message>
</context>
<context>
    <name>parlour::RpsModel</name>
    <message>
        <source>A tie. Throw again!</source>
        <translation>Gleichstand. Noch mal!</translation>
    </message>
    <message>
        <source>Rock smashes scissors</source>
        <translation>Stein schlägt Schere</translation>
    </message>
    <message>
        <source>Paper covers rock</source>
        <translation>Papier umwickelt Stein</translation>
    </message>
    <message>
        <source>Scissors cut paper</source>
        <translation>Schere schneidet Papier</translation>
    </message>
</context>
<context>
    <name>parlour::Server</name>
    <message>
        <source>It has no decks beyond the ones on this device.</source>
        <translation>Er hat keine Kartensätze, die diesem Gerät fehlen.</translation>
    </message>
    <message>
        <source>Decks from this server, ready in Memory: %1</source>
        <translation>Kartensätze von diesem Server, bereit in Memory: %1</translation>
    </message>
    <message>
        <source>Looking for decks…</source>
        <translation>Suche nach Kartensätzen…</translation>
    </message>
</context>
<context>
    <name>parlour::Session</name>
    <message>
        <source>This game cannot be shown. Its host may have a newer Parlour. %1</source>
        <translation>Dieses Spiel kann nicht angezeigt werden. Vielleicht hat der Host ein neueres Parlour. %1</translation>
    </message>
</context>
<context>
    <name>parlour::StaffLock</name>
    <message>
        <source>The staff PIN cannot be read. Set a new one with --set-pin.</source>
        <translation>Die Personal-PIN kann nicht gelesen werden. Lege mit --set-pin eine neue fest.</translation>
    </message>
</context>
<context>
    <name>parlour::Studio</name>
    <message>
        <source>Making a pack…</source>
        <translation>Paket wird erstellt…</translation>
    </message>
    <message>
        <source>%1 (copy)</source>
        <translation>%1 (Kopie)</translation>
    </message>
    <message>
        <source>Opening the pack…</source>
        <translation>Paket wird geöffnet…</translation>
    </message>
    <message>
        <source>Deleting…</source>
        <translation>Wird gelöscht…</translation>
    </message>
</context>
<context>
    <name>parlour::TranslationTable</name>
    <message>
        <source>Reading…</source>
        <translation>Wird gelesen…</translation>
    </message>
    <message>
        <source>Translations read: %1</source>
        <translation>Übersetzungen gelesen: %1</translation>
    </message>
</context>
<context>
    <name>parlour::VoteModel</name>
    <message>
        <source>Back to the map</source>
        <translation>Zurück zur Karte</translation>
    </message>
</context>
</TS>
