<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="fr_FR" sourcelanguage="en">
<context>
    <name>AboutPage</name>
    <message>
        <source>About</source>
        <translation>À propos</translation>
    </message>
    <message>
        <source>Parlour %1</source>
        <translation>Parlour %1</translation>
    </message>
    <message>
        <source>Free software under the MIT licence. It needs no internet and no account, and what you play stays on this device unless you join a room.</source>
        <translation>Logiciel libre sous licence MIT. Ni Internet ni compte ne sont nécessaires, et tes parties restent sur cet appareil, sauf si tu rejoins un salon.</translation>
    </message>
    <message>
        <source>With thanks</source>
        <translation>Remerciements</translation>
    </message>
    <message>
        <source>Pictures: Fluent Emoji, © Microsoft Corporation, MIT licence.</source>
        <translation>Images&#xa0;: Fluent Emoji, © Microsoft Corporation, licence MIT.</translation>
    </message>
    <message>
        <source>Icons: Phosphor, © Phosphor Icons, MIT licence.</source>
        <translation>Icônes&#xa0;: Phosphor, © Phosphor Icons, licence MIT.</translation>
    </message>
    <message>
        <source>Type: Nunito, © The Nunito Project Authors, SIL Open Font License 1.1.</source>
        <translation>Police&#xa0;: Nunito, © The Nunito Project Authors, SIL Open Font License 1.1.</translation>
    </message>
    <message>
        <source>Word filter: the List of Dirty, Naughty, Obscene and Otherwise Bad Words, © Shutterstock and contributors, CC BY 4.0.</source>
        <translation>Filtre de mots&#xa0;: List of Dirty, Naughty, Obscene and Otherwise Bad Words, © Shutterstock et contributeurs, CC BY 4.0.</translation>
    </message>
    <message>
        <source>All other pictures, the sounds and the text were made for Parlour.</source>
        <translation>Toutes les autres images, les sons et les textes ont été créés pour Parlour.</translation>
    </message>
    <message>
        <source>German, French and Spanish are model-translated.</source>
        <translation>L’allemand, le français et l’espagnol sont traduits par un modèle d’IA.</translation>
    </message>
    <message>
        <source>Built with Qt (GNU LGPL 3), libheif and libde265 (GNU LGPL 3), libsndfile (GNU LGPL 2.1), uchardet (MPL 1.1), libzip (BSD), Boost.Beast (Boost licence), libsodium (ISC) and Project Nayuki’s QR code generator (MIT).</source>
        <translation>Fait avec Qt (GNU LGPL 3), libheif et libde265 (GNU LGPL 3), libsndfile (GNU LGPL 2.1), uchardet (MPL 1.1), libzip (BSD), Boost.Beast (licence Boost), libsodium (ISC) et le générateur de codes QR de Project Nayuki (MIT).</translation>
    </message>
</context>
<context>
    <name>AccessOptions</name>
    <message>
        <source>Text size: %1%</source>
        <translation>Taille du texte&#xa0;: %1&#xa0;%</translation>
    </message>
    <message>
        <source>Smaller text</source>
        <translation>Texte plus petit</translation>
    </message>
    <message>
        <source>Larger text</source>
        <translation>Texte plus grand</translation>
    </message>
    <message>
        <source>High contrast</source>
        <translation>Contraste élevé</translation>
    </message>
    <message>
        <source>Reduced motion</source>
        <translation>Moins d’animations</translation>
    </message>
    <message>
        <source>No sliding, spinning or confetti</source>
        <translation>Ni glissements, ni rotations, ni confettis</translation>
    </message>
    <message>
        <source>Light theme</source>
        <translation>Thème clair</translation>
    </message>
</context>
<context>
    <name>AccessPage</name>
    <message>
        <source>Easier to see and play</source>
        <translation>Mieux voir, mieux jouer</translation>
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
        <translation>Album de %1</translation>
    </message>
    <message>
        <source>Found</source>
        <translation>Trouvailles</translation>
    </message>
    <message>
        <source>Badges</source>
        <translation>Badges</translation>
    </message>
    <message>
        <source>Family</source>
        <translation>Famille</translation>
    </message>
</context>
<context>
    <name>AlbumShelf</name>
    <message>
        <source>Every card, face and ending that you find is kept here.</source>
        <translation>Chaque carte, visage et fin que tu trouves est gardé ici.</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 sur %2</translation>
    </message>
</context>
<context>
    <name>AmountsEntry</name>
    <message>
        <source>Clear</source>
        <translation>Effacer</translation>
    </message>
</context>
<context>
    <name>AnswerPanel</name>
    <message>
        <source>Guess</source>
        <translation>Valider</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Indice</translation>
    </message>
    <message>
        <source>Hint (+10 s)</source>
        <translation>Indice (+10 s)</translation>
    </message>
    <message>
        <source>Pass (%1)</source>
        <translation>Joker (%1)</translation>
    </message>
    <message>
        <source>Give up</source>
        <translation>Renoncer</translation>
    </message>
    <message>
        <source>Finish</source>
        <translation>Terminer</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Suivant</translation>
    </message>
    <message>
        <source>Clue (1 pass)</source>
        <translation>Piste (1 joker)</translation>
    </message>
</context>
<context>
    <name>AnswersSheet</name>
    <message>
        <source>No answer</source>
        <translation>Sans réponse</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>Juste</translation>
    </message>
    <message>
        <source>Wrong</source>
        <translation>Faux</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Fermer</translation>
    </message>
</context>
<context>
    <name>ApprovalSheet</name>
    <message>
        <source>Names to approve</source>
        <translation>Noms à accepter</translation>
    </message>
    <message>
        <source>There are none just now.</source>
        <translation>Il n’y en a pas pour l’instant.</translation>
    </message>
    <message>
        <source>Everyone can read this screen. To see the names in private, use your phone as a remote control.</source>
        <translation>Tout le monde peut lire cet écran. Pour voir les noms en privé, prends ton téléphone comme télécommande.</translation>
    </message>
    <message>
        <source>Turn down %1</source>
        <translation>Refuser %1</translation>
    </message>
    <message>
        <source>Approve %1</source>
        <translation>Accepter %1</translation>
    </message>
    <message>
        <source>Show them here</source>
        <translation>Les montrer ici</translation>
    </message>
    <message>
        <source>Remote control</source>
        <translation>Télécommande</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Fermer</translation>
    </message>
</context>
<context>
    <name>Arena</name>
    <message>
        <source>Rock</source>
        <translation>Pierre</translation>
    </message>
    <message>
        <source>Paper</source>
        <translation>Feuille</translation>
    </message>
    <message>
        <source>Scissors</source>
        <translation>Ciseaux</translation>
    </message>
    <message>
        <source>Hidden</source>
        <translation>Caché</translation>
    </message>
    <message>
        <source>Ready</source>
        <translation>Choisi</translation>
    </message>
</context>
<context>
    <name>Attract</name>
    <message>
        <source>There is nothing to play just now.</source>
        <translation>Il n’y a rien à jouer pour le moment.</translation>
    </message>
</context>
<context>
    <name>AvatarPicker</name>
    <message>
        <source>fox</source>
        <translation>renard</translation>
    </message>
    <message>
        <source>owl</source>
        <translation>hibou</translation>
    </message>
    <message>
        <source>panda</source>
        <translation>panda</translation>
    </message>
    <message>
        <source>frog</source>
        <translation>grenouille</translation>
    </message>
    <message>
        <source>lion</source>
        <translation>lion</translation>
    </message>
    <message>
        <source>cat</source>
        <translation>chat</translation>
    </message>
    <message>
        <source>dog</source>
        <translation>chien</translation>
    </message>
    <message>
        <source>koala</source>
        <translation>koala</translation>
    </message>
    <message>
        <source>penguin</source>
        <translation>manchot</translation>
    </message>
    <message>
        <source>octopus</source>
        <translation>pieuvre</translation>
    </message>
    <message>
        <source>tiger</source>
        <translation>tigre</translation>
    </message>
    <message>
        <source>rabbit</source>
        <translation>lapin</translation>
    </message>
    <message>
        <source>monkey</source>
        <translation>singe</translation>
    </message>
    <message>
        <source>unicorn</source>
        <translation>licorne</translation>
    </message>
    <message>
        <source>dragon</source>
        <translation>dragon</translation>
    </message>
    <message>
        <source>alien</source>
        <translation>extraterrestre</translation>
    </message>
    <message>
        <source>ghost</source>
        <translation>fantôme</translation>
    </message>
    <message>
        <source>rocket</source>
        <translation>fusée</translation>
    </message>
    <message>
        <source>ninja</source>
        <translation>ninja</translation>
    </message>
    <message>
        <source>princess</source>
        <translation>princesse</translation>
    </message>
    <message>
        <source>elf</source>
        <translation>elfe</translation>
    </message>
    <message>
        <source>fairy</source>
        <translation>fée</translation>
    </message>
    <message>
        <source>mage</source>
        <translation>mage</translation>
    </message>
    <message>
        <source>sunflower</source>
        <translation>tournesol</translation>
    </message>
    <message>
        <source>parrot</source>
        <translation>perroquet</translation>
    </message>
    <message>
        <source>raccoon</source>
        <translation>raton laveur</translation>
    </message>
    <message>
        <source>whale</source>
        <translation>baleine</translation>
    </message>
    <message>
        <source>seal</source>
        <translation>phoque</translation>
    </message>
    <message>
        <source>detective</source>
        <translation>détective</translation>
    </message>
    <message>
        <source>teddy</source>
        <translation>nounours</translation>
    </message>
    <message>
        <source>crab</source>
        <translation>crabe</translation>
    </message>
    <message>
        <source>ladybird</source>
        <translation>coccinelle</translation>
    </message>
    <message>
        <source>hedgehog</source>
        <translation>hérisson</translation>
    </message>
    <message>
        <source>bee</source>
        <translation>abeille</translation>
    </message>
    <message>
        <source>butterfly</source>
        <translation>papillon</translation>
    </message>
    <message>
        <source>crown</source>
        <translation>couronne</translation>
    </message>
</context>
<context>
    <name>BadgeCard</name>
    <message>
        <source>Card back</source>
        <translation>Dos des cartes</translation>
    </message>
    <message>
        <source>Table colour</source>
        <translation>Couleur de la table</translation>
    </message>
    <message>
        <source>Face</source>
        <translation>Visage</translation>
    </message>
    <message>
        <source>%1, in use</source>
        <translation>%1, choisi</translation>
    </message>
    <message>
        <source>A face, once you have chosen a name</source>
        <translation>Un visage, dès que tu auras choisi un nom</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 sur %2</translation>
    </message>
    <message>
        <source>Still to do</source>
        <translation>À faire</translation>
    </message>
</context>
<context>
    <name>BadgeList</name>
    <message>
        <source>Each badge unlocks a card back, a table or a face.</source>
        <translation>Chaque badge débloque un dos de cartes, une table ou un visage.</translation>
    </message>
    <message>
        <source>You have %1 of %2. Press one to use what it unlocks.</source>
        <translation>Tu en as %1 sur %2. Touche un badge pour utiliser ce qu’il débloque.</translation>
    </message>
</context>
<context>
    <name>BallotChoice</name>
    <message>
        <source>%1% chance</source>
        <translation>%1&#xa0;% de chances</translation>
    </message>
    <message>
        <source>Chosen by %1</source>
        <translation>Choisi par %1</translation>
    </message>
</context>
<context>
    <name>BarChart</name>
    <message>
        <source>d MMM</source>
        <translation>d MMM</translation>
    </message>
</context>
<context>
    <name>BigLobby</name>
    <message>
        <source>Teams and options</source>
        <translation>Équipes et options</translation>
    </message>
    <message>
        <source>Room options</source>
        <translation>Options du salon</translation>
    </message>
    <message>
        <source>Remote control</source>
        <translation>Télécommande</translation>
    </message>
</context>
<context>
    <name>CardForm</name>
    <message>
        <source>Name</source>
        <translation>Nom</translation>
    </message>
    <message>
        <source>Picture</source>
        <translation>Image</translation>
    </message>
    <message>
        <source>Pair it with something else</source>
        <translation>L’associer à autre chose</translation>
    </message>
    <message>
        <source>A word, or another picture</source>
        <translation>Un mot, ou une autre image</translation>
    </message>
    <message>
        <source>The other card’s word or name</source>
        <translation>Mot ou nom de l’autre carte</translation>
    </message>
    <message>
        <source>The other card’s picture</source>
        <translation>Image de l’autre carte</translation>
    </message>
    <message>
        <source>Credit</source>
        <translation>Crédits</translation>
    </message>
    <message>
        <source>Sound when found</source>
        <translation>Son de la paire trouvée</translation>
    </message>
    <message>
        <source>Sound when turned over</source>
        <translation>Son de la carte retournée</translation>
    </message>
    <message>
        <source>The other card’s sound</source>
        <translation>Son de l’autre carte</translation>
    </message>
    <message>
        <source>A fact or a label, shown when the pair is found</source>
        <translation>Un fait ou un cartel, affiché quand la paire est trouvée</translation>
    </message>
</context>
<context>
    <name>CardOverview</name>
    <message>
        <source>Add photos, or paste a list of words. Each becomes a pair of cards.</source>
        <translation>Ajoute des photos, ou colle une liste de mots. Chacun devient une paire de cartes.</translation>
    </message>
    <message>
        <source>Word</source>
        <translation>Mot</translation>
    </message>
    <message>
        <source>Other side</source>
        <translation>Autre face</translation>
    </message>
</context>
<context>
    <name>CardRow</name>
    <message>
        <source>Word</source>
        <translation>Mot</translation>
    </message>
    <message>
        <source>Name %1</source>
        <translation>Nom %1</translation>
    </message>
    <message>
        <source>The same</source>
        <translation>Pareil</translation>
    </message>
    <message>
        <source>Other side %1</source>
        <translation>Autre face %1</translation>
    </message>
</context>
<context>
    <name>ChatButton</name>
    <message>
        <source>Chat, %1 unread</source>
        <translation>Tchat, non lus&#xa0;: %1</translation>
    </message>
    <message>
        <source>Chat</source>
        <translation>Tchat</translation>
    </message>
</context>
<context>
    <name>ChatPanel</name>
    <message>
        <source>Chat</source>
        <translation>Tchat</translation>
    </message>
    <message>
        <source>HH:mm</source>
        <translation>HH:mm</translation>
    </message>
    <message>
        <source>Say something</source>
        <translation>Écris un message</translation>
    </message>
    <message>
        <source>Send</source>
        <translation>Envoyer</translation>
    </message>
    <message>
        <source>Only the host can chat just now.</source>
        <translation>Pour l’instant, seule la personne responsable du salon peut écrire.</translation>
    </message>
</context>
<context>
    <name>ChinInfo</name>
    <message>
        <source>Whose Chin?</source>
        <translation>À qui ce menton&#xa0;?</translation>
    </message>
    <message>
        <source>Can you tell who it is from the chin?</source>
        <translation>Sauras-tu dire qui c’est au menton ?</translation>
    </message>
    <message>
        <source>Novice bot</source>
        <translation>Bot novice</translation>
    </message>
    <message>
        <source>Expert bot</source>
        <translation>Bot expert</translation>
    </message>
    <message>
        <source>Classic</source>
        <translation>Classique</translation>
    </message>
    <message>
        <source>Multiple choice</source>
        <translation>Choix multiple</translation>
    </message>
    <message>
        <source>How fast?</source>
        <translation>Chrono</translation>
    </message>
    <message>
        <source>Look at the chin and type the name. Twenty right wins, and five wrong ends the game. Spelling counts, but capitals, spaces and accents do not, and your first near miss on a chin is free.</source>
        <translation>Regarde le menton et tape le nom. À vingt bonnes réponses, tu gagnes&#xa0;; à cinq erreurs, c’est fini. L’orthographe compte, mais pas les majuscules, les espaces ni les accents, et ta première petite faute sur un menton est gratuite.</translation>
    </message>
    <message>
        <source>One hint for each chin is free, and each wrong guess unlocks another.</source>
        <translation>Un indice est offert par menton, et chaque erreur en débloque un autre.</translation>
    </message>
    <message>
        <source>You start with two passes, and earn one at 5, 10 and 15. A pass puts the chin off until the end, and takes back your last wrong guess on it. Or spend it on a clue: a wider picture, and the initials. With none left, giving up counts as one wrong guess.</source>
        <translation>Tu as deux jokers au départ, et tu en gagnes un à 5, 10 et 15. Un joker reporte le menton à la fin et annule ta dernière erreur sur celui-ci. Tu peux aussi l’échanger contre une piste&#xa0;: une image plus large et les initiales. Sans joker, renoncer compte pour une erreur.</translation>
    </message>
    <message>
        <source>In How fast?, players take turns against the clock. A hint adds 10 seconds, a turn lasts 60 at most, and one with no right answer counts 120. The lowest total wins.</source>
        <translation>En mode Chrono, on joue à tour de rôle contre la montre. Un indice ajoute 10 secondes, un tour en dure 60 au plus, et un tour sans bonne réponse en vaut 120. Le plus petit total gagne.</translation>
    </message>
    <message numerus="yes">
        <source>How fast? %n round(s)</source>
        <translation>
            <numerusform>Chrono, %n manche</numerusform>
            <numerusform>Chrono, %n manches</numerusform>
        </translation>
    </message>
    <message>
        <source>Chin race</source>
        <translation>Course aux mentons</translation>
    </message>
    <message>
        <source>Rounds</source>
        <translation>Manches</translation>
    </message>
    <message>
        <source>Forgive spelling</source>
        <translation>Mode indulgent</translation>
    </message>
    <message>
        <source>No time limits</source>
        <translation>Sans limite de temps</translation>
    </message>
    <message>
        <source>Picture answers</source>
        <translation>Réponses en images</translation>
    </message>
    <message>
        <source>Difficulty</source>
        <translation>Difficulté</translation>
    </message>
    <message>
        <source>Easy</source>
        <translation>Facile</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>Normal</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>Difficile</translation>
    </message>
</context>
<context>
    <name>ChinLobby</name>
    <message>
        <source>Classic</source>
        <translation>Classique</translation>
    </message>
    <message>
        <source>How fast?</source>
        <translation>Chrono</translation>
    </message>
    <message>
        <source>Take turns against the clock. The quickest wins.</source>
        <translation>À tour de rôle contre la montre. Le plus petit total gagne.</translation>
    </message>
    <message>
        <source>Rounds: %1</source>
        <translation>Manches&#xa0;: %1</translation>
    </message>
    <message>
        <source>Fewer rounds</source>
        <translation>Moins de manches</translation>
    </message>
    <message>
        <source>More rounds</source>
        <translation>Plus de manches</translation>
    </message>
    <message>
        <source>Multiple choice</source>
        <translation>Choix multiple</translation>
    </message>
    <message>
        <source>Forgive spelling</source>
        <translation>Mode indulgent</translation>
    </message>
    <message>
        <source>Small mistakes count as right. The score does not go in the top 10.</source>
        <translation>Une petite faute est acceptée. Hors classement.</translation>
    </message>
    <message>
        <source>Picture answers</source>
        <translation>Réponses en images</translation>
    </message>
    <message>
        <source>Name twenty to win, or all of a smaller pack. Five wrong guesses end the game.</source>
        <translation>Trouves-en vingt pour gagner, ou tous ceux d’un plus petit pack. Cinq erreurs terminent la partie.</translation>
    </message>
    <message>
        <source>Type the name</source>
        <translation>Taper le nom</translation>
    </message>
</context>
<context>
    <name>ChinPage</name>
    <message>
        <source>The whole pack!</source>
        <translation>Tout le pack&#xa0;!</translation>
    </message>
    <message>
        <source>Approved!</source>
        <translation>Approuvé&#xa0;!</translation>
    </message>
    <message>
        <source>Game over</source>
        <translation>Partie terminée</translation>
    </message>
    <message>
        <source>The one that got away: %1</source>
        <translation>Le menton qui t’a échappé&#xa0;: %1</translation>
    </message>
    <message>
        <source>There is not a chin left to show you. The Seal bows its mighty jaw.</source>
        <translation>Plus un seul menton à te montrer. Le Sceau incline sa puissante mâchoire.</translation>
    </message>
    <message>
        <source>named</source>
        <translation>trouvés</translation>
    </message>
    <message>
        <source>wrong</source>
        <translation>erreurs</translation>
    </message>
    <message>
        <source>time</source>
        <translation>temps</translation>
    </message>
    <message>
        <source>Round %1 of %2</source>
        <translation>Manche %1 sur %2</translation>
    </message>
    <message>
        <source>Over to %1</source>
        <translation>À toi, %1</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 s</translation>
    </message>
    <message>
        <source>Ready</source>
        <translation>On y va</translation>
    </message>
    <message>
        <source>Multiple choice</source>
        <translation>Choix multiple</translation>
    </message>
    <message>
        <source>Look closely, and say what it is. Five wrong ends the game.</source>
        <translation>Regarde bien et dis ce que c’est. Cinq erreurs et la partie s’arrête.</translation>
    </message>
    <message>
        <source>Well spotted!</source>
        <translation>Bien vu&#xa0;!</translation>
    </message>
</context>
<context>
    <name>ChoiceButton</name>
    <message>
        <source>%1% chance</source>
        <translation>%1&#xa0;% de chances</translation>
    </message>
    <message>
        <source>Locked: %1</source>
        <translation>Verrouillé&#xa0;: %1</translation>
    </message>
    <message>
        <source>Choose: %1</source>
        <translation>Choisir&#xa0;: %1</translation>
    </message>
</context>
<context>
    <name>ChoiceForm</name>
    <message>
        <source>What the player can do</source>
        <translation>Ce qu’on peut faire</translation>
    </message>
    <message>
        <source>Locked for some players</source>
        <translation>Sous conditions</translation>
    </message>
    <message>
        <source>Roll the dice</source>
        <translation>Lancer les dés</translation>
    </message>
    <message>
        <source>Two dice must reach a target, or it goes wrong</source>
        <translation>Deux dés doivent atteindre un seuil, sinon c’est raté</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>Seuil</translation>
    </message>
    <message>
        <source>Add to the dice</source>
        <translation>Ajouter aux dés</translation>
    </message>
    <message>
        <source>If it goes wrong</source>
        <translation>Si c’est raté</translation>
    </message>
    <message>
        <source>Other results for some classes</source>
        <translation>Autres résultats selon la classe</translation>
    </message>
    <message>
        <source>Add a result for a class</source>
        <translation>Ajouter un résultat de classe</translation>
    </message>
    <message>
        <source>Picture on its button</source>
        <translation>Image sur son bouton</translation>
    </message>
</context>
<context>
    <name>ChoiceRow</name>
    <message>
        <source>What the player can do</source>
        <translation>Ce qu’on peut faire</translation>
    </message>
    <message>
        <source>Choice %1</source>
        <translation>Choix %1</translation>
    </message>
    <message>
        <source>Leads to: %1</source>
        <translation>Mène à : %1</translation>
    </message>
    <message>
        <source>Write the next scene</source>
        <translation>Écrire la scène suivante</translation>
    </message>
</context>
<context>
    <name>ChoicesEntry</name>
    <message>
        <source>Choices. Tick each right one.</source>
        <translation>Choix. Coche chaque bonne réponse.</translation>
    </message>
    <message>
        <source>Choice %1 is right</source>
        <translation>Le choix %1 est juste</translation>
    </message>
    <message>
        <source>Choice %1</source>
        <translation>Choix %1</translation>
    </message>
    <message>
        <source>Add a choice</source>
        <translation>Ajouter un choix</translation>
    </message>
    <message>
        <source>With no wrong choice, players have to type the answer.</source>
        <translation>Sans mauvais choix, les joueurs doivent écrire la réponse.</translation>
    </message>
    <message>
        <source>Shuffle the choices</source>
        <translation>Mélanger les choix</translation>
    </message>
    <message>
        <source>Turn it off for “all of the above”</source>
        <translation>À désactiver pour «&#xa0;toutes ces réponses&#xa0;»</translation>
    </message>
</context>
<context>
    <name>ClassForm</name>
    <message>
        <source>Name</source>
        <translation>Nom</translation>
    </message>
    <message>
        <source>Description</source>
        <translation>Description</translation>
    </message>
    <message>
        <source>Picture</source>
        <translation>Image</translation>
    </message>
    <message>
        <source>Starts with</source>
        <translation>Commence avec</translation>
    </message>
    <message>
        <source>as usual</source>
        <translation>par défaut</translation>
    </message>
    <message>
        <source>Carries</source>
        <translation>Emporte</translation>
    </message>
</context>
<context>
    <name>ClassResultForm</name>
    <message>
        <source>For</source>
        <translation>Pour</translation>
    </message>
</context>
<context>
    <name>ClassicStatus</name>
    <message>
        <source>%1 of %2</source>
        <translation>%1 sur %2</translation>
    </message>
    <message>
        <source>Wrong guesses: %1 of %2</source>
        <translation>Erreurs&#xa0;: %1 sur %2</translation>
    </message>
</context>
<context>
    <name>CollectionPage</name>
    <message>
        <source>The collection</source>
        <translation>La collection</translation>
    </message>
</context>
<context>
    <name>ConditionForm</name>
    <message>
        <source>Only if all of this is true</source>
        <translation>Seulement si tout ceci est vrai</translation>
    </message>
    <message>
        <source>The player’s class is</source>
        <translation>La classe est</translation>
    </message>
    <message>
        <source>The player has done</source>
        <translation>A accompli</translation>
    </message>
    <message>
        <source>At least</source>
        <translation>Au moins</translation>
    </message>
    <message>
        <source>any</source>
        <translation>libre</translation>
    </message>
    <message>
        <source>At most</source>
        <translation>Au plus</translation>
    </message>
    <message>
        <source>The player carries</source>
        <translation>Le personnage possède</translation>
    </message>
</context>
<context>
    <name>ConfirmSheet</name>
    <message>
        <source>Cancel</source>
        <translation>Annuler</translation>
    </message>
</context>
<context>
    <name>ContinueButton</name>
    <message>
        <source>Continue</source>
        <translation>Continuer</translation>
    </message>
</context>
<context>
    <name>CropEntry</name>
    <message>
        <source>The photo, with the part that players see</source>
        <translation>La photo, avec la zone visible en jeu</translation>
    </message>
    <message>
        <source>What players see</source>
        <translation>Visible en jeu</translation>
    </message>
    <message>
        <source>Size of the crop</source>
        <translation>Taille du cadre</translation>
    </message>
    <message>
        <source>Crop from left to right</source>
        <translation>Cadrer de gauche à droite</translation>
    </message>
    <message>
        <source>Crop from top to bottom</source>
        <translation>Cadrer de haut en bas</translation>
    </message>
</context>
<context>
    <name>DailyChip</name>
    <message>
        <source>Done for today</source>
        <translation>Fait pour aujourd’hui</translation>
    </message>
    <message>
        <source>Today’s cards</source>
        <translation>Donne du jour</translation>
    </message>
    <message numerus="yes">
        <source>%n day(s) in a row</source>
        <translation>
            <numerusform>Série de %n jour</numerusform>
            <numerusform>Série de %n jours</numerusform>
        </translation>
    </message>
    <message>
        <source>New cards every day</source>
        <translation>Nouvelle chaque jour</translation>
    </message>
</context>
<context>
    <name>DeedForm</name>
    <message>
        <source>Name</source>
        <translation>Nom</translation>
    </message>
    <message>
        <source>What the ending says of it</source>
        <translation>Ce qu’en dit la fin</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>Points</translation>
    </message>
</context>
<context>
    <name>DeleteAccountPage</name>
    <message>
        <source>Delete my account</source>
        <translation>Supprimer mon compte</translation>
    </message>
    <message>
        <source>Your account, games and scores on %1 will be gone for good. What is stored on this device stays.</source>
        <translation>Ton compte, tes parties et tes scores sur %1 disparaîtront pour de bon. Ce qui est enregistré sur cet appareil reste.</translation>
    </message>
    <message>
        <source>Password</source>
        <translation>Mot de passe</translation>
    </message>
    <message>
        <source>Delete for good</source>
        <translation>Supprimer pour de bon</translation>
    </message>
</context>
<context>
    <name>DeleteProfileSheet</name>
    <message>
        <source>Delete %1?</source>
        <translation>Supprimer %1&#xa0;?</translation>
    </message>
    <message>
        <source>Their album, badges, scores and saved games go too. This cannot be undone. To go ahead, type their name.</source>
        <translation>Son album, ses badges, ses scores et ses parties disparaissent aussi. C’est définitif. Pour continuer, écris son nom.</translation>
    </message>
    <message>
        <source>Their name</source>
        <translation>Son nom</translation>
    </message>
    <message>
        <source>Keep</source>
        <translation>Garder</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Supprimer</translation>
    </message>
</context>
<context>
    <name>DetailsForm</name>
    <message>
        <source>Title</source>
        <translation>Titre</translation>
    </message>
    <message>
        <source>Description</source>
        <translation>Description</translation>
    </message>
    <message>
        <source>Made by</source>
        <translation>Créé par</translation>
    </message>
    <message>
        <source>Cover</source>
        <translation>Couverture</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Exporter</translation>
    </message>
    <message>
        <source>Export to</source>
        <translation>Exporter vers</translation>
    </message>
    <message>
        <source>Yes, discard it</source>
        <translation>Oui, pour de bon</translation>
    </message>
    <message>
        <source>Discard draft</source>
        <translation>Jeter le brouillon</translation>
    </message>
    <message>
        <source>A second language, to show in the table</source>
        <translation>Une deuxième langue, à montrer dans le tableau</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Aucune</translation>
    </message>
    <message>
        <source>An exhibition</source>
        <translation>Une exposition</translation>
    </message>
    <message>
        <source>Each picture opens large, with its whole label</source>
        <translation>Chaque image s’ouvre en grand, avec tout son cartel</translation>
    </message>
    <message>
        <source>A title in place of “Whose Chin?”</source>
        <translation>Un titre à la place de «&#xa0;À qui ce menton&#xa0;?&#xa0;»</translation>
    </message>
    <message>
        <source>For things, a question such as “What is this detail?”</source>
        <translation>Pour des objets, une question comme «&#xa0;Quel est ce détail&#xa0;?&#xa0;»</translation>
    </message>
    <message>
        <source>Translations</source>
        <translation>Traductions</translation>
    </message>
    <message>
        <source>Type them, or read them from a sheet</source>
        <translation>À saisir, ou à lire dans un tableau</translation>
    </message>
</context>
<context>
    <name>DifficultyChoice</name>
    <message>
        <source>More of the picture, and the easiest hint first</source>
        <translation>Une image plus large, et l’indice le plus facile d’abord</translation>
    </message>
    <message>
        <source>The chin, and what is around it</source>
        <translation>Le menton et ce qui l’entoure</translation>
    </message>
    <message>
        <source>Nothing but the chin</source>
        <translation>Rien que le menton</translation>
    </message>
</context>
<context>
    <name>DraftPage</name>
    <message>
        <source>Undo</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Rétablir</translation>
    </message>
</context>
<context>
    <name>DuelStatus</name>
    <message>
        <source>Round %1 of %2</source>
        <translation>Manche %1 sur %2</translation>
    </message>
</context>
<context>
    <name>EditButton</name>
    <message>
        <source>Edit %1</source>
        <translation>Modifier %1</translation>
    </message>
</context>
<context>
    <name>EditorPage</name>
    <message>
        <source>Problems: %1</source>
        <translation>Problèmes : %1</translation>
    </message>
    <message>
        <source>Tips: %1</source>
        <translation>Conseils&#xa0;: %1</translation>
    </message>
    <message>
        <source>Try it</source>
        <translation>Essayer</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Terminé</translation>
    </message>
</context>
<context>
    <name>EmailField</name>
    <message>
        <source>Email</source>
        <translation>E-mail</translation>
    </message>
</context>
<context>
    <name>EndingForm</name>
    <message>
        <source>Title</source>
        <translation>Titre</translation>
    </message>
    <message>
        <source>Story</source>
        <translation>Histoire</translation>
    </message>
    <message>
        <source>Picture</source>
        <translation>Image</translation>
    </message>
    <message>
        <source>Only in some games</source>
        <translation>Dans certains cas</translation>
    </message>
    <message>
        <source>Ends the story at once</source>
        <translation>Met aussitôt fin à l’histoire</translation>
    </message>
    <message>
        <source>Otherwise it waits until no quest is left</source>
        <translation>Sinon, elle attend qu’il ne reste aucune quête</translation>
    </message>
    <message>
        <source>Counts as a defeat</source>
        <translation>Compte comme une défaite</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>Points</translation>
    </message>
</context>
<context>
    <name>EnrolPage</name>
    <message>
        <source>Server</source>
        <translation>Serveur</translation>
    </message>
    <message>
        <source>Enrolled kiosks take their packs from one server, and share their boards. Its operator makes the key with parlour-server add-venue.</source>
        <translation>Les bornes inscrites reçoivent leurs packs d’un même serveur et partagent leurs classements. Son admin crée la clé avec parlour-server add-venue.</translation>
    </message>
    <message>
        <source>Server’s address</source>
        <translation>Adresse du serveur</translation>
    </message>
    <message>
        <source>Venue’s key</source>
        <translation>Clé du lieu</translation>
    </message>
    <message>
        <source>Enrol</source>
        <translation>Inscrire</translation>
    </message>
    <message>
        <source>%1, on %2</source>
        <translation>%1, sur %2</translation>
    </message>
    <message>
        <source>Catching up…</source>
        <translation>Synchronisation…</translation>
    </message>
    <message>
        <source>Visitors can play as usual. Their scores are sent when the server is back.</source>
        <translation>Le public peut jouer comme d’habitude. Les scores seront envoyés au retour du serveur.</translation>
    </message>
    <message>
        <source>Up to date at %1.</source>
        <translation>Dernière synchro&#xa0;: %1.</translation>
    </message>
    <message>
        <source>This connection is not encrypted, so others on the network could read the key.</source>
        <translation>Cette connexion n’est pas chiffrée&#xa0;: d’autres personnes sur le réseau pourraient lire la clé.</translation>
    </message>
    <message>
        <source>Catch up now</source>
        <translation>Synchroniser</translation>
    </message>
    <message>
        <source>Stop using this server</source>
        <translation>Ne plus utiliser ce serveur</translation>
    </message>
    <message>
        <source>This kiosk’s name on the server</source>
        <translation>Nom de cette borne sur le serveur</translation>
    </message>
</context>
<context>
    <name>Epilogue</name>
    <message>
        <source>Endings found: %1 of %2</source>
        <translation>Fins trouvées&#xa0;: %1 sur %2</translation>
    </message>
    <message>
        <source>The path you took</source>
        <translation>Ton parcours</translation>
    </message>
</context>
<context>
    <name>EveryoneInfo</name>
    <message>
        <source>Memory for everyone</source>
        <translation>Memory pour tous</translation>
    </message>
    <message>
        <source>The same cards on every phone. Who is first?</source>
        <translation>Les mêmes cartes sur chaque téléphone. Qui finira d’abord ?</translation>
    </message>
    <message>
        <source>Everyone has the same cards, shuffled differently. Turn over two at a time, and find all the pairs.</source>
        <translation>Tout le monde a les mêmes cartes, chacun dans son ordre. Retournes-en deux à la fois et trouve toutes les paires.</translation>
    </message>
    <message>
        <source>The first to finish wins. The others are placed by their time, or by how many pairs they have found.</source>
        <translation>Le premier à finir gagne. Les autres sont classés selon leur temps ou le nombre de paires trouvées.</translation>
    </message>
</context>
<context>
    <name>EveryonePage</name>
    <message>
        <source>Place %1</source>
        <translation>Rang %1</translation>
    </message>
    <message>
        <source>Not a pair.</source>
        <translation>Pas une paire.</translation>
    </message>
    <message numerus="yes">
        <source>%1 of %n pair(s)</source>
        <translation>
            <numerusform>%1 sur %n paire</numerusform>
            <numerusform>%1 sur %n paires</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 of %2 have finished</source>
        <translation>%1 sur %2 ont fini</translation>
    </message>
    <message>
        <source>Who is ahead</source>
        <translation>Qui est en tête</translation>
    </message>
    <message>
        <source>Find the pairs on your phone!</source>
        <translation>Trouve les paires sur ton téléphone !</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 sur %2</translation>
    </message>
</context>
<context>
    <name>ExhibitView</name>
    <message>
        <source>Close</source>
        <translation>Fermer</translation>
    </message>
    <message>
        <source>Previous one</source>
        <translation>Précédent</translation>
    </message>
    <message>
        <source>Next one</source>
        <translation>Suivant</translation>
    </message>
</context>
<context>
    <name>FaceForm</name>
    <message>
        <source>Name</source>
        <translation>Nom</translation>
    </message>
    <message>
        <source>Other names that count, one to a line</source>
        <translation>Autres noms acceptés, un par ligne</translation>
    </message>
    <message>
        <source>Up to three hints, hardest first, one to a line</source>
        <translation>Jusqu’à trois indices, le plus dur d’abord, un par ligne</translation>
    </message>
    <message>
        <source>Difficulty</source>
        <translation>Difficulté</translation>
    </message>
    <message>
        <source>Easy</source>
        <translation>Facile</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>Moyen</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>Difficile</translation>
    </message>
    <message>
        <source>The chin in words, for screen readers</source>
        <translation>Le menton décrit, pour les lecteurs d’écran</translation>
    </message>
    <message>
        <source>Credit</source>
        <translation>Crédits</translation>
    </message>
    <message>
        <source>Photo</source>
        <translation>Photo</translation>
    </message>
    <message>
        <source>Their story, or the object’s label</source>
        <translation>Son histoire, ou le cartel de l’objet</translation>
    </message>
</context>
<context>
    <name>FaceOverview</name>
    <message>
        <source>Add photos of faces, or drop them here. Each is named after its file.</source>
        <translation>Ajoute des photos de visages, ou dépose-les ici. Chacune prend le nom de son fichier.</translation>
    </message>
    <message>
        <source>What players see of %1</source>
        <translation>Ce que l’on voit de %1</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nom</translation>
    </message>
    <message>
        <source>Name %1</source>
        <translation>Nom %1</translation>
    </message>
</context>
<context>
    <name>FamilyTable</name>
    <message>
        <source>The last seven days</source>
        <translation>Les 7 derniers jours</translation>
    </message>
    <message>
        <source>All time</source>
        <translation>Général</translation>
    </message>
    <message>
        <source>Ready for a game</source>
        <translation>Une partie&#xa0;?</translation>
    </message>
    <message>
        <source>best at %1</source>
        <translation>point fort&#xa0;: %1</translation>
    </message>
    <message>
        <source>Place %1</source>
        <translation>Rang %1</translation>
    </message>
    <message numerus="yes">
        <source>%n point(s)</source>
        <translation>
            <numerusform>%n point</numerusform>
            <numerusform>%n points</numerusform>
        </translation>
    </message>
    <message>
        <source>Who else plays here?</source>
        <translation>Qui d’autre joue ici ?</translation>
    </message>
    <message>
        <source>You get a point for each game that you finish, and one more for winning it.</source>
        <translation>Tu gagnes un point par partie terminée, et un de plus si tu la gagnes.</translation>
    </message>
    <message>
        <source>Add someone</source>
        <translation>Ajouter quelqu’un</translation>
    </message>
</context>
<context>
    <name>FateForm</name>
    <message>
        <source>Tell the player’s fate</source>
        <translation>Raconter le destin du joueur</translation>
    </message>
    <message>
        <source>A last sentence that depends on two stats</source>
        <translation>Une dernière phrase qui dépend de deux attributs</translation>
    </message>
    <message>
        <source>First stat</source>
        <translation>Premier attribut</translation>
    </message>
    <message>
        <source>Second stat</source>
        <translation>Deuxième attribut</translation>
    </message>
    <message>
        <source>Update the texts below</source>
        <translation>Ajuster les textes</translation>
    </message>
    <message>
        <source>The fate changes at these numbers</source>
        <translation>Le destin change à ces nombres</translation>
    </message>
</context>
<context>
    <name>FilePage</name>
    <message>
        <source>Save here</source>
        <translation>Enregistrer ici</translation>
    </message>
    <message>
        <source>Use this whole folder</source>
        <translation>Utiliser tout ce dossier</translation>
    </message>
    <message>
        <source>Up one folder</source>
        <translation>Dossier parent</translation>
    </message>
    <message>
        <source>Folder</source>
        <translation>Dossier</translation>
    </message>
    <message>
        <source>Go to %1</source>
        <translation>Aller à %1</translation>
    </message>
    <message>
        <source>There are no folders in this one.</source>
        <translation>Ce dossier n’en contient pas d’autre.</translation>
    </message>
    <message>
        <source>There is nothing here to choose.</source>
        <translation>Il n’y a rien à choisir ici.</translation>
    </message>
    <message>
        <source>Use the ticked pictures (%1)</source>
        <translation>Utiliser les images cochées (%1)</translation>
    </message>
    <message>
        <source>There is nothing to choose at that path.</source>
        <translation>Il n’y a rien à choisir à ce chemin.</translation>
    </message>
</context>
<context>
    <name>FindingsSheet</name>
    <message>
        <source>Problems to fix first</source>
        <translation>À corriger avant de finir</translation>
    </message>
    <message>
        <source>Tips</source>
        <translation>Conseils</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Fermer</translation>
    </message>
</context>
<context>
    <name>FindsView</name>
    <message>
        <source>Close</source>
        <translation>Fermer</translation>
    </message>
    <message>
        <source>Carry on</source>
        <translation>Continuer</translation>
    </message>
</context>
<context>
    <name>FlipPage</name>
    <message>
        <source>Turn the card</source>
        <translation>Retourner la carte</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 sur %2</translation>
    </message>
    <message>
        <source>Previous card</source>
        <translation>Carte précédente</translation>
    </message>
    <message>
        <source>Next card</source>
        <translation>Carte suivante</translation>
    </message>
</context>
<context>
    <name>FormPage</name>
    <message>
        <source>Send it unencrypted?</source>
        <translation>Envoyer sans chiffrer&#xa0;?</translation>
    </message>
    <message>
        <source>%1 does not use encryption, so others on the network could read your password. Go on only if you trust the network, and use this password nowhere else.</source>
        <translation>%1 n’utilise pas de chiffrement&#xa0;: d’autres personnes sur le réseau pourraient lire ton mot de passe. Ne continue que si ce réseau est sûr, et n’utilise ce mot de passe nulle part ailleurs.</translation>
    </message>
    <message>
        <source>Don’t send</source>
        <translation>Ne pas envoyer</translation>
    </message>
    <message>
        <source>Send it</source>
        <translation>Envoyer</translation>
    </message>
</context>
<context>
    <name>Format</name>
    <message>
        <source>Row %1, column %2</source>
        <translation>Ligne %1, colonne %2</translation>
    </message>
    <message>
        <source>Board %1</source>
        <translation>Grille %1</translation>
    </message>
    <message>
        <source>%1 played</source>
        <translation>jouées&#xa0;: %1</translation>
    </message>
    <message>
        <source>%1 won</source>
        <translation>gagnées&#xa0;: %1</translation>
    </message>
</context>
<context>
    <name>Gallery</name>
    <message>
        <source>Number %1, still to find</source>
        <translation>Numéro %1, encore à trouver</translation>
    </message>
</context>
<context>
    <name>GalleryEnding</name>
    <message>
        <source>See them all</source>
        <translation>Tout voir</translation>
    </message>
    <message>
        <source>Leaderboard</source>
        <translation>Classement</translation>
    </message>
    <message>
        <source>Back to the editor</source>
        <translation>Retour à l’éditeur</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>Accueil</translation>
    </message>
</context>
<context>
    <name>GameInfo</name>
    <message>
        <source>Two players</source>
        <translation>À deux</translation>
    </message>
    <message>
        <source>Bot</source>
        <translation>Bot</translation>
    </message>
    <message>
        <source>End the game</source>
        <translation>Arrêter la partie</translation>
    </message>
    <message>
        <source>End this game for everyone?</source>
        <translation>Arrêter cette partie pour tout le monde&#xa0;?</translation>
    </message>
</context>
<context>
    <name>GamePicker</name>
    <message>
        <source>Which game?</source>
        <translation>Quel jeu&#xa0;?</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>For one player</source>
        <translation>Pour un joueur</translation>
    </message>
    <message>
        <source>For %1 players</source>
        <translation>Pour %1 joueurs</translation>
    </message>
    <message>
        <source>For up to %1 players</source>
        <translation>Jusqu’à %1 joueurs</translation>
    </message>
    <message>
        <source>For %1 to %2 players</source>
        <translation>De %1 à %2 joueurs</translation>
    </message>
    <message>
        <source>%1. The others watch.</source>
        <translation>%1. Les autres regardent.</translation>
    </message>
</context>
<context>
    <name>GameTile</name>
    <message>
        <source>Continue: %1</source>
        <translation>Continuer&#xa0;: %1</translation>
    </message>
    <message>
        <source>%1 · best time %2</source>
        <translation>%1 · record %2</translation>
    </message>
    <message>
        <source>Best score %1</source>
        <translation>Meilleur score %1</translation>
    </message>
</context>
<context>
    <name>GetReady</name>
    <message>
        <source>Get ready!</source>
        <translation>À vos marques !</translation>
    </message>
</context>
<context>
    <name>GridStepper</name>
    <message>
        <source>%1 × %2 grid</source>
        <translation>Grille %1 × %2</translation>
    </message>
    <message>
        <source>Smaller grid</source>
        <translation>Grille plus petite</translation>
    </message>
    <message>
        <source>Larger grid</source>
        <translation>Grille plus grande</translation>
    </message>
</context>
<context>
    <name>HelpSheet</name>
    <message>
        <source>How to play</source>
        <translation>Comment jouer</translation>
    </message>
    <message>
        <source>Got it</source>
        <translation>Compris</translation>
    </message>
    <message>
        <source>Points and stars</source>
        <translation>Points et étoiles</translation>
    </message>
</context>
<context>
    <name>HistoryPage</name>
    <message>
        <source>My games</source>
        <translation>Mes parties</translation>
    </message>
    <message>
        <source>All</source>
        <translation>Toutes</translation>
    </message>
    <message>
        <source>Unfinished</source>
        <translation>En cours</translation>
    </message>
    <message>
        <source>Finished</source>
        <translation>Terminées</translation>
    </message>
    <message>
        <source>No games here yet.</source>
        <translation>Pas encore de partie ici.</translation>
    </message>
    <message>
        <source>d MMM yyyy, HH:mm</source>
        <translation>d MMM yyyy, HH:mm</translation>
    </message>
    <message>
        <source>Won</source>
        <translation>Victoire</translation>
    </message>
    <message>
        <source>Drawn</source>
        <translation>Égalité</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>Défaite</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Reprendre</translation>
    </message>
    <message>
        <source>Replay %1, %2, %3</source>
        <translation>Revoir %1, %2, %3</translation>
    </message>
    <message>
        <source>Resume %1, %2</source>
        <translation>Reprendre %1, %2</translation>
    </message>
    <message>
        <source>Hosted</source>
        <translation>Organisée</translation>
    </message>
    <message>
        <source>The pack for this game has been deleted, so there is no replay.</source>
        <translation>Le pack de cette partie a été supprimé&#xa0;: on ne peut plus la revoir.</translation>
    </message>
    <message>
        <source>Results of %1, %2, %3</source>
        <translation>Résultats de %1, %2, %3</translation>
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
        <translation>Stats</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Réglages</translation>
    </message>
    <message>
        <source>Play together</source>
        <translation>Jouer ensemble</translation>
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
        <translation>Toutes les réponses</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>Passer</translation>
    </message>
    <message>
        <source>+%1 s</source>
        <translation>+%1 s</translation>
    </message>
    <message>
        <source>Add time</source>
        <translation>Plus de temps</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Reprendre</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Suivant</translation>
    </message>
    <message>
        <source>Show the answer</source>
        <translation>Voir la réponse</translation>
    </message>
    <message>
        <source>Close the vote</source>
        <translation>Clore le vote</translation>
    </message>
    <message>
        <source>Draw lots</source>
        <translation>Tirer au sort</translation>
    </message>
    <message>
        <source>Finish</source>
        <translation>Terminer</translation>
    </message>
</context>
<context>
    <name>HostPanel</name>
    <message>
        <source>Invite others</source>
        <translation>Inviter les autres</translation>
    </message>
    <message>
        <source>Everyone on your Wi-Fi can join from a phone, by scanning a code. They need no app, account or internet.</source>
        <translation>Sur ton Wi-Fi, chacun scanne un code et joue sur son téléphone. Sans appli, sans compte, sans internet.</translation>
    </message>
    <message>
        <source>A room on the server is for people anywhere.</source>
        <translation>Un salon sur le serveur est accessible de partout.</translation>
    </message>
    <message>
        <source>Host a party</source>
        <translation>Lancer une fête</translation>
    </message>
    <message>
        <source>Host on the server</source>
        <translation>Inviter sur le serveur</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>Résultats</translation>
    </message>
</context>
<context>
    <name>HostSheets</name>
    <message>
        <source>A phone is now the remote control.</source>
        <translation>Un téléphone sert maintenant de télécommande.</translation>
    </message>
    <message>
        <source>Room options</source>
        <translation>Options du salon</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Terminé</translation>
    </message>
</context>
<context>
    <name>HostedPage</name>
    <message>
        <source>Results</source>
        <translation>Résultats</translation>
    </message>
    <message>
        <source>All</source>
        <translation>Tous</translation>
    </message>
    <message>
        <source>When you have hosted a game, its results are kept here.</source>
        <translation>Quand tu as animé une partie, ses résultats sont gardés ici.</translation>
    </message>
    <message>
        <source>d MMM yyyy, HH:mm</source>
        <translation>d MMM yyyy, HH:mm</translation>
    </message>
    <message numerus="yes">
        <source>%n player(s)</source>
        <translation>
            <numerusform>%n joueur</numerusform>
            <numerusform>%n joueurs</numerusform>
        </translation>
    </message>
    <message>
        <source>Each player’s progress</source>
        <translation>Progrès de chaque joueur</translation>
    </message>
</context>
<context>
    <name>ImportDrop</name>
    <message>
        <source>Drop to import</source>
        <translation>Dépose pour importer</translation>
    </message>
</context>
<context>
    <name>ImportPage</name>
    <message>
        <source>Does this look right?</source>
        <translation>C’est bien ça ?</translation>
    </message>
    <message>
        <source>What is in column %1?</source>
        <translation>Que contient la colonne %1 ?</translation>
    </message>
    <message>
        <source>Row %1 is a header</source>
        <translation>La ligne %1 est un en-tête</translation>
    </message>
    <message>
        <source>Kind of pack</source>
        <translation>Type de pack</translation>
    </message>
    <message>
        <source>Columns are split at</source>
        <translation>Séparateur de colonnes</translation>
    </message>
    <message>
        <source>Sheet</source>
        <translation>Feuille</translation>
    </message>
    <message>
        <source>Alphabet</source>
        <translation>Alphabet</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>Titre</translation>
    </message>
    <message>
        <source>Skipped</source>
        <translation>Ignoré</translation>
    </message>
    <message>
        <source>Guessed</source>
        <translation>Deviné</translation>
    </message>
    <message>
        <source>Add them</source>
        <translation>Les ajouter</translation>
    </message>
    <message>
        <source>Make the pack</source>
        <translation>Créer le pack</translation>
    </message>
    <message>
        <source>An exhibition</source>
        <translation>Une exposition</translation>
    </message>
    <message>
        <source>Each picture opens large, with its whole label</source>
        <translation>Chaque image s’ouvre en grand, avec tout son cartel</translation>
    </message>
</context>
<context>
    <name>ImportWords</name>
    <message>
        <source>Pairs</source>
        <translation>Paires</translation>
    </message>
    <message>
        <source>Faces</source>
        <translation>Visages</translation>
    </message>
    <message>
        <source>Quiz</source>
        <translation>Quiz</translation>
    </message>
    <message>
        <source>Leave out</source>
        <translation>Ignorer</translation>
    </message>
    <message>
        <source>Question</source>
        <translation>Question</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nom</translation>
    </message>
    <message>
        <source>First name</source>
        <translation>Prénom</translation>
    </message>
    <message>
        <source>Last name</source>
        <translation>Nom de famille</translation>
    </message>
    <message>
        <source>Picture</source>
        <translation>Image</translation>
    </message>
    <message>
        <source>Answer</source>
        <translation>Réponse</translation>
    </message>
    <message>
        <source>Other side</source>
        <translation>Autre face</translation>
    </message>
    <message>
        <source>Other side’s picture</source>
        <translation>Image de l’autre face</translation>
    </message>
    <message>
        <source>Sound</source>
        <translation>Son</translation>
    </message>
    <message>
        <source>Credit</source>
        <translation>Crédits</translation>
    </message>
    <message>
        <source>Other names</source>
        <translation>Autres noms</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Indice</translation>
    </message>
    <message>
        <source>Difficulty</source>
        <translation>Difficulté</translation>
    </message>
    <message>
        <source>Chin in words</source>
        <translation>Menton en mots</translation>
    </message>
    <message>
        <source>Choice</source>
        <translation>Choix</translation>
    </message>
    <message>
        <source>Right answer</source>
        <translation>Bonne réponse</translation>
    </message>
    <message>
        <source>Wrong answer</source>
        <translation>Mauvaise réponse</translation>
    </message>
    <message>
        <source>Seconds</source>
        <translation>Secondes</translation>
    </message>
    <message>
        <source>Explanation</source>
        <translation>Explication</translation>
    </message>
    <message>
        <source>Kind of question</source>
        <translation>Type de question</translation>
    </message>
    <message>
        <source>Tabs</source>
        <translation>Tabulations</translation>
    </message>
    <message>
        <source>Semicolons</source>
        <translation>Points-virgules</translation>
    </message>
    <message>
        <source>Bars</source>
        <translation>Barres verticales</translation>
    </message>
    <message>
        <source>Commas</source>
        <translation>Virgules</translation>
    </message>
    <message>
        <source>Arrows</source>
        <translation>Flèches</translation>
    </message>
    <message>
        <source>Equals signs</source>
        <translation>Signes égal</translation>
    </message>
    <message>
        <source>Dashes</source>
        <translation>Tirets</translation>
    </message>
    <message>
        <source>Colons</source>
        <translation>Deux-points</translation>
    </message>
    <message>
        <source>Question marks</source>
        <translation>Points d’interrogation</translation>
    </message>
    <message>
        <source>Dots</source>
        <translation>Points</translation>
    </message>
    <message>
        <source>Brackets</source>
        <translation>Parenthèses</translation>
    </message>
    <message>
        <source>Wide gaps</source>
        <translation>Grands espaces</translation>
    </message>
    <message>
        <source>Slashes</source>
        <translation>Barres obliques</translation>
    </message>
    <message>
        <source>The first space</source>
        <translation>Le premier espace</translation>
    </message>
    <message>
        <source>A new line</source>
        <translation>Une nouvelle ligne</translation>
    </message>
    <message>
        <source>Nothing</source>
        <translation>Rien</translation>
    </message>
    <message>
        <source>Western</source>
        <translation>Occidental</translation>
    </message>
    <message>
        <source>Central European</source>
        <translation>Europe centrale</translation>
    </message>
    <message>
        <source>Cyrillic</source>
        <translation>Cyrillique</translation>
    </message>
    <message>
        <source>Greek</source>
        <translation>Grec</translation>
    </message>
    <message>
        <source>Turkish</source>
        <translation>Turc</translation>
    </message>
    <message>
        <source>Hebrew</source>
        <translation>Hébreu</translation>
    </message>
    <message>
        <source>Arabic</source>
        <translation>Arabe</translation>
    </message>
    <message>
        <source>Baltic</source>
        <translation>Balte</translation>
    </message>
    <message>
        <source>Japanese</source>
        <translation>Japonais</translation>
    </message>
    <message>
        <source>Chinese</source>
        <translation>Chinois</translation>
    </message>
    <message>
        <source>Korean</source>
        <translation>Coréen</translation>
    </message>
    <message>
        <source>Word or name</source>
        <translation>Mot ou nom</translation>
    </message>
    <message>
        <source>Fact or label</source>
        <translation>Anecdote ou cartel</translation>
    </message>
</context>
<context>
    <name>Invitation</name>
    <message>
        <source>Room code %1</source>
        <translation>Code du salon %1</translation>
    </message>
    <message>
        <source>on %1</source>
        <translation>sur %1</translation>
    </message>
    <message>
        <source>Only this device can join: it is not on a network.</source>
        <translation>Seul cet appareil peut participer&#xa0;: il n’est sur aucun réseau.</translation>
    </message>
    <message>
        <source>Copied</source>
        <translation>Copié</translation>
    </message>
    <message>
        <source>Copy link</source>
        <translation>Copier le lien</translation>
    </message>
    <message>
        <source>Scan to join</source>
        <translation>Scanne pour jouer</translation>
    </message>
    <message>
        <source>Or press Find nearby in Parlour, or open this in a browser:</source>
        <translation>Ou appuie sur « À proximité » dans Parlour, ou ouvre ceci dans un navigateur :</translation>
    </message>
</context>
<context>
    <name>ItemForm</name>
    <message>
        <source>Name</source>
        <translation>Nom</translation>
    </message>
    <message>
        <source>Picture</source>
        <translation>Image</translation>
    </message>
</context>
<context>
    <name>JoinCard</name>
    <message>
        <source>The room is locked</source>
        <translation>Le salon est verrouillé</translation>
    </message>
    <message>
        <source>Scan to join</source>
        <translation>Scanne pour jouer</translation>
    </message>
    <message>
        <source>Only this device can join: it is not on a network.</source>
        <translation>Seul cet appareil peut participer&#xa0;: il n’est sur aucun réseau.</translation>
    </message>
    <message>
        <source>or open this in a browser:</source>
        <translation>ou ouvre ceci dans un navigateur :</translation>
    </message>
</context>
<context>
    <name>JoinHelpNote</name>
    <message>
        <source>Nobody has got in yet. Phones must be on the same Wi-Fi as this device.</source>
        <translation>Personne n’est encore entré. Les téléphones doivent être sur le même Wi-Fi que cet appareil.</translation>
    </message>
    <message>
        <source>Can’t they join?</source>
        <translation>Personne ne peut entrer ?</translation>
    </message>
</context>
<context>
    <name>JoinHelpSheet</name>
    <message>
        <source>Can’t they join?</source>
        <translation>Personne ne peut entrer ?</translation>
    </message>
    <message>
        <source>Phones must be on the same Wi-Fi as this device, not on mobile data or a VPN.</source>
        <translation>Les téléphones doivent être sur le même Wi-Fi que cet appareil, pas sur les données mobiles ni sur un VPN.</translation>
    </message>
    <message>
        <source>The guest Wi-Fi of a school or hotel often keeps devices apart. A phone’s hotspot does not: put everyone on that.</source>
        <translation>Le Wi-Fi invités d’une école ou d’un hôtel isole souvent les appareils. Pas le partage de connexion d’un téléphone : connectes-y tout le monde.</translation>
    </message>
    <message>
        <source>A firewall on this device must let Parlour take connections.</source>
        <translation>Le pare-feu de cet appareil doit laisser Parlour accepter des connexions.</translation>
    </message>
    <message>
        <source>The code leads to %1. This device is on other networks too:</source>
        <translation>Le code mène à %1. Cet appareil est aussi sur d’autres réseaux :</translation>
    </message>
    <message>
        <source>Use %1</source>
        <translation>Utiliser %1</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Terminé</translation>
    </message>
</context>
<context>
    <name>JoinPanel</name>
    <message>
        <source>Join a room</source>
        <translation>Rejoindre un salon</translation>
    </message>
    <message>
        <source>Type the code or the address on the host’s screen.</source>
        <translation>Tape le code ou l’adresse affichés chez l’hôte.</translation>
    </message>
    <message>
        <source>Code, link or address</source>
        <translation>Code, lien ou adresse</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>Join</source>
        <translation>Rejoindre</translation>
    </message>
    <message>
        <source>Looking…</source>
        <translation>Recherche…</translation>
    </message>
    <message>
        <source>Find nearby</source>
        <translation>À proximité</translation>
    </message>
    <message>
        <source>Quick play</source>
        <translation>Partie rapide</translation>
    </message>
    <message>
        <source>Back to room %1</source>
        <translation>Retour au salon %1</translation>
    </message>
</context>
<context>
    <name>Keyboard</name>
    <message>
        <source>Keyboard</source>
        <translation>Clavier</translation>
    </message>
    <message>
        <source>Shift</source>
        <translation>Maj</translation>
    </message>
    <message>
        <source>Erase</source>
        <translation>Effacer</translation>
    </message>
    <message>
        <source>Space</source>
        <translation>Espace</translation>
    </message>
    <message>
        <source>Enter</source>
        <translation>Entrée</translation>
    </message>
    <message>
        <source>Hide the keyboard</source>
        <translation>Masquer le clavier</translation>
    </message>
</context>
<context>
    <name>KioskBar</name>
    <message>
        <source>Home</source>
        <translation>Accueil</translation>
    </message>
    <message>
        <source>Full height</source>
        <translation>Pleine hauteur</translation>
    </message>
    <message>
        <source>Lower</source>
        <translation>Abaisser</translation>
    </message>
    <message>
        <source>Moves all controls to the lower part of the screen</source>
        <translation>Place toutes les commandes en bas de l’écran</translation>
    </message>
    <message>
        <source>Easier to see and play</source>
        <translation>Mieux voir, mieux jouer</translation>
    </message>
    <message>
        <source>Changes the language</source>
        <translation>Change la langue</translation>
    </message>
    <message>
        <source>Lock</source>
        <translation>Verrouiller</translation>
    </message>
    <message>
        <source>Goodbye</source>
        <translation>Au revoir</translation>
    </message>
</context>
<context>
    <name>KioskHomePage</name>
    <message>
        <source>Choose a game</source>
        <translation>Choisis un jeu</translation>
    </message>
    <message>
        <source>Parlour</source>
        <translation>Parlour</translation>
    </message>
    <message>
        <source>Host a party</source>
        <translation>Lancer une fête</translation>
    </message>
    <message>
        <source>Kiosk</source>
        <translation>Borne</translation>
    </message>
    <message>
        <source>Look through the collection</source>
        <translation>Parcourir la collection</translation>
    </message>
</context>
<context>
    <name>KnockoutPage</name>
    <message>
        <source>The other player did not finish.</source>
        <translation>L’autre n’a pas continué.</translation>
    </message>
    <message>
        <source>Lots were drawn.</source>
        <translation>Le sort a décidé.</translation>
    </message>
    <message>
        <source>After two draws, the quicker player wins.</source>
        <translation>Après deux nuls, le plus rapide gagne.</translation>
    </message>
    <message>
        <source>A draw! Play again.</source>
        <translation>Match nul&#xa0;! Rejouez.</translation>
    </message>
    <message>
        <source>You have no opponent in this round, so you go through.</source>
        <translation>Tu n’as pas d’adversaire à ce tour, donc tu passes.</translation>
    </message>
    <message>
        <source>You are through!</source>
        <translation>Tu passes au tour suivant&#xa0;!</translation>
    </message>
    <message>
        <source>You are out. Stay to watch the final!</source>
        <translation>C’est fini pour toi. Reste pour voir la finale&#xa0;!</translation>
    </message>
    <message>
        <source>You are watching.</source>
        <translation>Tu regardes la partie.</translation>
    </message>
    <message>
        <source>The final</source>
        <translation>La finale</translation>
    </message>
    <message>
        <source>Semi-finals</source>
        <translation>Demi-finales</translation>
    </message>
    <message>
        <source>Quarter-finals</source>
        <translation>Quarts de finale</translation>
    </message>
    <message>
        <source>Round %1 of %2</source>
        <translation>Manche %1 sur %2</translation>
    </message>
    <message>
        <source>Knock-out</source>
        <translation>Tournoi</translation>
    </message>
</context>
<context>
    <name>LabelSheet</name>
    <message>
        <source>Who played?</source>
        <translation>Qui a joué ?</translation>
    </message>
    <message>
        <source>Give a class’s games the same label, such as 7B, to follow each player’s progress.</source>
        <translation>Donne la même étiquette, comme 5B, aux parties d’une classe pour suivre les progrès de chacun.</translation>
    </message>
    <message>
        <source>Label</source>
        <translation>Étiquette</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Enregistrer</translation>
    </message>
</context>
<context>
    <name>LeaderboardPage</name>
    <message>
        <source>Leaderboard</source>
        <translation>Classement</translation>
    </message>
    <message>
        <source>Previous board</source>
        <translation>Classement précédent</translation>
    </message>
    <message>
        <source>Next board</source>
        <translation>Classement suivant</translation>
    </message>
    <message>
        <source>Today</source>
        <translation>Aujourd’hui</translation>
    </message>
    <message>
        <source>This week</source>
        <translation>Semaine</translation>
    </message>
    <message>
        <source>All time</source>
        <translation>Général</translation>
    </message>
    <message>
        <source>Top scores</source>
        <translation>Meilleurs scores</translation>
    </message>
    <message>
        <source>Best times</source>
        <translation>Meilleurs temps</translation>
    </message>
    <message>
        <source>3 points for a win, 1 for a draw</source>
        <translation>3 points par victoire, 1 par égalité</translation>
    </message>
</context>
<context>
    <name>LevelStop</name>
    <message>
        <source>Level %1, locked</source>
        <translation>Niveau %1, verrouillé</translation>
    </message>
    <message>
        <source>Level %1, stars: %2</source>
        <translation>Niveau %1, étoiles&#xa0;: %2</translation>
    </message>
</context>
<context>
    <name>LobbyPage</name>
    <message>
        <source>Play this</source>
        <translation>Jouer à ça</translation>
    </message>
    <message>
        <source>Open the room</source>
        <translation>Ouvrir le salon</translation>
    </message>
    <message>
        <source>New game</source>
        <translation>Nouvelle partie</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Jouer</translation>
    </message>
    <message>
        <source>Leaderboard</source>
        <translation>Classement</translation>
    </message>
    <message>
        <source>How to play</source>
        <translation>Comment jouer</translation>
    </message>
    <message>
        <source>For the server’s leaderboard</source>
        <translation>Pour le classement du serveur</translation>
    </message>
    <message>
        <source>Public: anyone may join</source>
        <translation>Public&#xa0;: ouvert à tout le monde</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Terminé</translation>
    </message>
    <message>
        <source>Options</source>
        <translation>Options</translation>
    </message>
</context>
<context>
    <name>LockPage</name>
    <message>
        <source>Grown-ups’ lock</source>
        <translation>Verrou parental</translation>
    </message>
    <message>
        <source>Choose 4 to 12 digits. Parlour will ask for them before deleting, the Studio, servers, joining a room and chat.</source>
        <translation>Choisis 4 à 12 chiffres. Parlour les demandera pour supprimer, pour le Studio, les serveurs, l’entrée dans un salon et le chat.</translation>
    </message>
    <message>
        <source>The lock is on. Parlour asks for the PIN before deleting, the Studio, servers, joining a room and chat.</source>
        <translation>Le verrou est mis. Parlour demande le PIN pour supprimer, pour le Studio, les serveurs, l’entrée dans un salon et le chat.</translation>
    </message>
    <message>
        <source>Take the lock off</source>
        <translation>Enlever le verrou</translation>
    </message>
</context>
<context>
    <name>LockSheet</name>
    <message>
        <source>Ask a grown-up</source>
        <translation>Demande à un adulte</translation>
    </message>
    <message>
        <source>That is not the PIN.</source>
        <translation>Ce n’est pas le bon PIN.</translation>
    </message>
    <message>
        <source>Try again in %1.</source>
        <translation>Réessaie dans %1.</translation>
    </message>
    <message>
        <source>Someone has said that the PIN is forgotten. Unless you enter it, the lock comes off on %1.</source>
        <translation>Quelqu’un a dit que le PIN est oublié. Si tu ne le saisis pas, le verrou s’enlève le %1.</translation>
    </message>
    <message>
        <source>Enter the PIN.</source>
        <translation>Saisis le PIN.</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>I forgot it</source>
        <translation>Je l’ai oublié</translation>
    </message>
    <message>
        <source>To have the lock come off in a day, enter these numbers: seven, two, nine, four.</source>
        <translation>Pour que le verrou s’ouvre dans un jour, saisis ces chiffres : sept, deux, neuf, quatre.</translation>
    </message>
</context>
<context>
    <name>LookCloserButton</name>
    <message>
        <source>Look closer</source>
        <translation>Voir de près</translation>
    </message>
</context>
<context>
    <name>LookPage</name>
    <message>
        <source>Look</source>
        <translation>Apparence</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>Titre</translation>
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
        <translation>Choisir une image</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Retirer</translation>
    </message>
    <message>
        <source>Table colour</source>
        <translation>Couleur de la table</translation>
    </message>
    <message>
        <source>Button colour</source>
        <translation>Couleur des boutons</translation>
    </message>
    <message>
        <source>Welcome</source>
        <translation>Message d’accueil</translation>
    </message>
    <message>
        <source>A line or two for passers-by</source>
        <translation>Une ligne ou deux pour les passants</translation>
    </message>
    <message>
        <source>Your colours stay as you give them. Text turns dark or light to suit.</source>
        <translation>Tes couleurs restent telles quelles. Le texte devient foncé ou clair selon le cas.</translation>
    </message>
    <message>
        <source>Pictures on the welcome screen</source>
        <translation>Images de l’écran d’accueil</translation>
    </message>
    <message>
        <source>Remove picture %1</source>
        <translation>Retirer l’image %1</translation>
    </message>
    <message>
        <source>Until you add some, it shows the pictures of your packs.</source>
        <translation>Tant que tu n’en ajoutes pas, il montre les images de tes packs.</translation>
    </message>
    <message>
        <source>Add pictures</source>
        <translation>Ajouter des images</translation>
    </message>
</context>
<context>
    <name>LookPreview</name>
    <message>
        <source>Preview</source>
        <translation>Aperçu</translation>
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
        <translation>Quitte ce salon avant d’en rejoindre un autre.</translation>
    </message>
    <message>
        <source>Parlour is busy with a pack. Open this one again afterwards.</source>
        <translation>Parlour s’occupe déjà d’un pack. Rouvre celui-ci ensuite.</translation>
    </message>
</context>
<context>
    <name>MarksSheet</name>
    <message>
        <source>The answer: %1</source>
        <translation>La réponse&#xa0;: %1</translation>
    </message>
    <message>
        <source>Everyone</source>
        <translation>Tout le monde</translation>
    </message>
    <message>
        <source>No answer</source>
        <translation>Sans réponse</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>Juste</translation>
    </message>
    <message>
        <source>Count it</source>
        <translation>Compter</translation>
    </message>
    <message>
        <source>Count “%1” as right</source>
        <translation>Compter « %1 » comme juste</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Fermer</translation>
    </message>
</context>
<context>
    <name>MediaEntry</name>
    <message>
        <source>Press to change it</source>
        <translation>Appuie pour changer</translation>
    </message>
    <message>
        <source>None yet</source>
        <translation>Rien encore</translation>
    </message>
    <message>
        <source>Listen to %1</source>
        <translation>Écouter&#xa0;: %1</translation>
    </message>
    <message>
        <source>Remove %1</source>
        <translation>Retirer&#xa0;: %1</translation>
    </message>
</context>
<context>
    <name>MemberSheet</name>
    <message>
        <source>Unmute</source>
        <translation>Rendre la parole</translation>
    </message>
    <message>
        <source>Mute</source>
        <translation>Couper son tchat</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Exclure</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>This still applies if they join again on the same device. To keep everyone new out, lock the room.</source>
        <translation>Cela vaut aussi si la personne revient avec le même appareil. Pour refuser tout nouveau venu, verrouille le salon.</translation>
    </message>
    <message>
        <source>A new name</source>
        <translation>Un nouveau nom</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>Renommer</translation>
    </message>
    <message>
        <source>Make up a name</source>
        <translation>Inventer un nom</translation>
    </message>
    <message>
        <source>Their answers in the last game will be deleted too. To keep those, rename them instead.</source>
        <translation>Ses réponses de la dernière partie seront aussi supprimées. Pour les garder, change plutôt son nom.</translation>
    </message>
    <message>
        <source>Remove anyway</source>
        <translation>Exclure quand même</translation>
    </message>
</context>
<context>
    <name>MemoryCard</name>
    <message>
        <source>Card %1, %2, found</source>
        <translation>Carte %1, %2, trouvée</translation>
    </message>
    <message>
        <source>Card %1, %2</source>
        <translation>Carte %1, %2</translation>
    </message>
    <message>
        <source>Card %1, face down</source>
        <translation>Carte %1, face cachée</translation>
    </message>
</context>
<context>
    <name>MemoryGuide</name>
    <message>
        <source>Turn two</source>
        <translation>Retournes-en deux</translation>
    </message>
    <message>
        <source>The same? Keep them</source>
        <translation>Pareilles&#xa0;? Garde-les</translation>
    </message>
    <message>
        <source>If not, try again</source>
        <translation>Sinon, réessaie</translation>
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
        <translation>Retourne les cartes et trouve les paires</translation>
    </message>
    <message>
        <source>Forgetful bot</source>
        <translation>Bot étourdi</translation>
    </message>
    <message>
        <source>Sharp bot</source>
        <translation>Bot futé</translation>
    </message>
    <message>
        <source>Perfect bot</source>
        <translation>Bot parfait</translation>
    </message>
    <message>
        <source>Levels</source>
        <translation>Niveaux</translation>
    </message>
    <message>
        <source>Free play</source>
        <translation>Jeu libre</translation>
    </message>
    <message>
        <source>Daily</source>
        <translation>Du jour</translation>
    </message>
    <message>
        <source>Versus</source>
        <translation>Versus</translation>
    </message>
    <message>
        <source>A pair scores 100. Each further pair in a streak adds 25 more than the last, up to 100 extra. Playing alone, each second under 8 seconds a pair adds 10.</source>
        <translation>Une paire vaut 100 points. En série, chaque paire rapporte 25 de plus que la précédente, jusqu’à 100 de bonus. En solo, chaque seconde gagnée sur 8 secondes par paire rapporte 10.</translation>
    </message>
    <message>
        <source>A miss on cards that you have never turned is free. A slip is a miss that you could have remembered: it costs 20 and ends the streak.</source>
        <translation>Un raté sur des cartes jamais retournées ne coûte rien. Un oubli est un raté que ta mémoire aurait pu éviter&#xa0;: il coûte 20 et met fin à la série.</translation>
    </message>
    <message>
        <source>You get three stars for at most one slip to every three pairs, and two for at most one slip a pair.</source>
        <translation>Tu gagnes trois étoiles avec au plus un oubli pour trois paires, et deux avec au plus un oubli par paire.</translation>
    </message>
    <message>
        <source>In Versus, a pair earns another turn, and the most pairs wins. In Daily, everyone gets the same cards, and only your first try counts for the top 10.</source>
        <translation>En Versus, une paire fait rejouer, et qui en a le plus gagne. La donne du jour est la même pour tout le monde, et seul ton premier essai est classé.</translation>
    </message>
    <message>
        <source>Level %1</source>
        <translation>Niveau %1</translation>
    </message>
    <message>
        <source>Daily, %1</source>
        <translation>Donne du %1</translation>
    </message>
    <message>
        <source>d MMM yyyy</source>
        <translation>d MMM yyyy</translation>
    </message>
    <message>
        <source>Free play %1</source>
        <translation>Jeu libre %1</translation>
    </message>
    <message>
        <source>%2 players, %1</source>
        <translation>%2 joueurs, %1</translation>
    </message>
    <message>
        <source>Memory for everyone</source>
        <translation>Memory pour tous</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Niveau</translation>
    </message>
    <message>
        <source>Cards</source>
        <translation>Cartes</translation>
    </message>
    <message>
        <source>No time limits</source>
        <translation>Sans limite de temps</translation>
    </message>
    <message>
        <source>Seconds before wrong cards turn back</source>
        <translation>Secondes pour voir une erreur</translation>
    </message>
    <message>
        <source>Quick flip</source>
        <translation>Jeu rapide</translation>
    </message>
    <message>
        <source>The wild card</source>
        <translation>Le joker</translation>
    </message>
    <message>
        <source>Threes</source>
        <translation>Les trios</translation>
    </message>
    <message>
        <source>Pairs by sound</source>
        <translation>Paires à l’oreille</translation>
    </message>
    <message>
        <source>Trading places</source>
        <translation>Chassé-croisé</translation>
    </message>
    <message>
        <source>One card is wild. It makes a pair with any other card!</source>
        <translation>Une carte est un joker. Elle fait la paire avec n’importe quelle autre&#xa0;!</translation>
    </message>
    <message>
        <source>Find three cards that are the same.</source>
        <translation>Trouve trois cartes identiques.</translation>
    </message>
    <message>
        <source>Listen to each card, and find two that sound the same.</source>
        <translation>Écoute chaque carte et trouves-en deux qui font le même son.</translation>
    </message>
    <message>
        <source>When two cards do not match, they trade places. Watch where they go!</source>
        <translation>Quand deux cartes sont différentes, elles échangent leurs places. Suis-les bien&#xa0;!</translation>
    </message>
    <message>
        <source>Head start for player</source>
        <translation>Avance pour le joueur</translation>
    </message>
    <message>
        <source>Nobody</source>
        <translation>Personne</translation>
    </message>
    <message>
        <source>Pairs ahead</source>
        <translation>Paires d’avance</translation>
    </message>
    <message>
        <source>Turn over two cards. If they are the same, you keep them. If not, they turn back, so remember where they were! Find all the pairs to win.</source>
        <translation>Retourne deux cartes. Si elles sont pareilles, tu les gardes. Sinon elles se recachent, alors retiens leur place&#xa0;! Trouve toutes les paires pour gagner.</translation>
    </message>
    <message>
        <source>The clock starts with your first card.</source>
        <translation>Le chrono démarre à ta première carte.</translation>
    </message>
</context>
<context>
    <name>MemoryLobby</name>
    <message>
        <source>Play level %1</source>
        <translation>Jouer le niveau %1</translation>
    </message>
    <message>
        <source>Your best time: %1</source>
        <translation>Ton meilleur temps&#xa0;: %1</translation>
    </message>
    <message>
        <source>Quick flip</source>
        <translation>Jeu rapide</translation>
    </message>
    <message>
        <source>With these options a game counts for your own bests, but not for the top 10.</source>
        <translation>Avec ces options, la partie compte pour tes records, mais pas pour le top 10.</translation>
    </message>
    <message>
        <source>Choose the cards</source>
        <translation>Choisir les cartes</translation>
    </message>
    <message>
        <source>A head start for %1</source>
        <translation>De l’avance pour %1</translation>
    </message>
    <message>
        <source>No head start</source>
        <translation>Pas d’avance</translation>
    </message>
    <message>
        <source>Head start for the player before</source>
        <translation>Avance pour le joueur précédent</translation>
    </message>
    <message>
        <source>Head start for the next player</source>
        <translation>Avance pour le joueur suivant</translation>
    </message>
    <message numerus="yes">
        <source>%n pair(s) ahead</source>
        <translation>
            <numerusform>%n paire d’avance</numerusform>
            <numerusform>%n paires d’avance</numerusform>
        </translation>
    </message>
    <message>
        <source>Smaller head start</source>
        <translation>Moins d’avance</translation>
    </message>
    <message>
        <source>Larger head start</source>
        <translation>Plus d’avance</translation>
    </message>
    <message numerus="yes">
        <source>%n day(s) in a row</source>
        <translation>
            <numerusform>Série de %n jour</numerusform>
            <numerusform>Série de %n jours</numerusform>
        </translation>
    </message>
    <message>
        <source>Today’s cards</source>
        <translation>Donne du jour</translation>
    </message>
    <message>
        <source>Your first try today is the one that counts. Play again for fun, or come back tomorrow.</source>
        <translation>C’est ton premier essai du jour qui compte. Rejoue pour le plaisir, ou reviens demain.</translation>
    </message>
    <message>
        <source>Everyone gets the same cards today.</source>
        <translation>Aujourd’hui, tout le monde a les mêmes cartes.</translation>
    </message>
    <message>
        <source>Everyone gets the same cards today. Only your first try counts for the top 10.</source>
        <translation>Aujourd’hui, tout le monde a les mêmes cartes. Seul ton premier essai compte pour le top 10.</translation>
    </message>
    <message>
        <source>Play the levels with any pack that is large enough</source>
        <translation>Joue les niveaux avec n’importe quel pack assez grand</translation>
    </message>
    <message>
        <source>Wrong cards turn back after half a second</source>
        <translation>Les mauvaises cartes se retournent après une demi-seconde</translation>
    </message>
    <message numerus="yes">
        <source>Wrong cards turn back after %n second(s)</source>
        <translation>
            <numerusform>Les mauvaises cartes se retournent après %n seconde</numerusform>
            <numerusform>Les mauvaises cartes se retournent après %n secondes</numerusform>
        </translation>
    </message>
    <message>
        <source>Turn them back sooner</source>
        <translation>Les retourner plus tôt</translation>
    </message>
    <message>
        <source>Turn them back later</source>
        <translation>Les retourner plus tard</translation>
    </message>
    <message>
        <source>Tap the next card without waiting</source>
        <translation>Touche la carte suivante sans attendre</translation>
    </message>
</context>
<context>
    <name>MemoryPage</name>
    <message numerus="yes">
        <source>%1 of %n pair(s)</source>
        <translation>
            <numerusform>%1 sur %n paire</numerusform>
            <numerusform>%1 sur %n paires</numerusform>
        </translation>
    </message>
    <message>
        <source>Take a good look!</source>
        <translation>Regarde bien&#xa0;!</translation>
    </message>
    <message>
        <source>%1 to play</source>
        <translation>À toi, %1</translation>
    </message>
    <message>
        <source>Retry</source>
        <translation>Réessayer</translation>
    </message>
    <message>
        <source>Play again</source>
        <translation>Rejouer</translation>
    </message>
    <message>
        <source>Next level</source>
        <translation>Niveau suivant</translation>
    </message>
    <message>
        <source>Out of time</source>
        <translation>Temps écoulé</translation>
    </message>
    <message>
        <source>No flips left!</source>
        <translation>Coups épuisés</translation>
    </message>
    <message>
        <source>All pairs found!</source>
        <translation>Tout est trouvé&#xa0;!</translation>
    </message>
    <message>
        <source>time</source>
        <translation>temps</translation>
    </message>
    <message>
        <source>pairs</source>
        <translation>paires</translation>
    </message>
    <message>
        <source>score</source>
        <translation>score</translation>
    </message>
    <message>
        <source>Not a pair.</source>
        <translation>Pas une paire.</translation>
    </message>
    <message>
        <source>A pair! %1.</source>
        <translation>Une paire&#xa0;! %1.</translation>
    </message>
    <message>
        <source>time left</source>
        <translation>temps restant</translation>
    </message>
    <message>
        <source>streak</source>
        <translation>série</translation>
    </message>
    <message numerus="yes">
        <source>flip(s)</source>
        <translation>
            <numerusform>coup</numerusform>
            <numerusform>coups</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 of %2 threes</source>
        <translation>Trios&#xa0;: %1 sur %2</translation>
    </message>
    <message>
        <source>All found!</source>
        <translation>Tout est trouvé&#xa0;!</translation>
    </message>
    <message>
        <source>Cards %1 and %2 have traded places.</source>
        <translation>Les cartes %1 et %2 ont échangé leurs places.</translation>
    </message>
    <message>
        <source>began with %1</source>
        <translation>%1 d’avance</translation>
    </message>
</context>
<context>
    <name>MissedQuestions</name>
    <message>
        <source>To remember</source>
        <translation>À retenir</translation>
    </message>
    <message>
        <source>Most missed</source>
        <translation>Les plus manqués</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 sur %2</translation>
    </message>
</context>
<context>
    <name>NameButton</name>
    <message>
        <source>Rename, mute or remove %1</source>
        <translation>Renommer, faire taire ou exclure %1</translation>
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
            <numerusform>%n nom à accepter</numerusform>
            <numerusform>%n noms à accepter</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>NewBadges</name>
    <message numerus="yes">
        <source>New badge(s): %1</source>
        <translation>
            <numerusform>Nouveau badge&#xa0;: %1</numerusform>
            <numerusform>Nouveaux badges&#xa0;: %1</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>NewPin</name>
    <message>
        <source>Enter it once more.</source>
        <translation>Saisis-le encore une fois.</translation>
    </message>
</context>
<context>
    <name>Notes</name>
    <message>
        <source>Initials: %1</source>
        <translation>Initiales&#xa0;: %1</translation>
    </message>
    <message>
        <source>Hint: %1</source>
        <translation>Indice&#xa0;: %1</translation>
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
        <translation>Jeux</translation>
    </message>
    <message>
        <source>Parties</source>
        <translation>Fêtes</translation>
    </message>
    <message>
        <source>Visitors may open a room for others on this network, with chat</source>
        <translation>Le public peut ouvrir un salon sur ce réseau, avec tchat</translation>
    </message>
    <message>
        <source>Visitors get only the games and packs of your tiles. Remove the tiles to let them choose for themselves.</source>
        <translation>Les visiteurs n’ont que les jeux et les packs de tes tuiles. Retire les tuiles pour les laisser choisir.</translation>
    </message>
</context>
<context>
    <name>OfferPanel</name>
    <message>
        <source>Hidden until one of its modes and packs is on</source>
        <translation>Masqué tant qu’il n’a pas un mode et un pack activés</translation>
    </message>
    <message>
        <source>Only this</source>
        <translation>Lui seul</translation>
    </message>
    <message>
        <source>Only %1</source>
        <translation>Seulement %1</translation>
    </message>
    <message>
        <source>Levels and Daily are hidden unless Animals, Food, Travel and Playtime are all on</source>
        <translation>Niveaux et Du jour sont masqués si Animaux, À table !, Voyages et Jeux et loisirs ne sont pas tous activés</translation>
    </message>
</context>
<context>
    <name>OpenRooms</name>
    <message>
        <source>Open rooms</source>
        <translation>Salons ouverts</translation>
    </message>
    <message>
        <source>No party was found. Check that you are on the host’s Wi-Fi, or type the address on their screen.</source>
        <translation>Aucune fête trouvée. Vérifie que tu es sur le Wi-Fi de l’hôte, ou tape l’adresse affichée sur son écran.</translation>
    </message>
    <message>
        <source>No public room is open on %1 just now. Quick play opens one.</source>
        <translation>Aucun salon public sur %1 pour l’instant. «&#xa0;Partie rapide&#xa0;» en ouvre un.</translation>
    </message>
    <message>
        <source>%1’s party · %2 here</source>
        <translation>Fête chez %1 · %2 pers.</translation>
    </message>
    <message>
        <source>%1’s room · %2 here</source>
        <translation>Salon chez %1 · %2 pers.</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Jouer</translation>
    </message>
    <message>
        <source>Watch</source>
        <translation>Regarder</translation>
    </message>
</context>
<context>
    <name>OptionSheet</name>
    <message>
        <source>Cancel</source>
        <translation>Annuler</translation>
    </message>
</context>
<context>
    <name>OwnOptions</name>
    <message>
        <source>Read aloud</source>
        <translation>Lire à voix haute</translation>
    </message>
    <message>
        <source>This device has no voice for this language</source>
        <translation>Cet appareil n’a pas de voix pour cette langue</translation>
    </message>
    <message>
        <source>Stories, questions, cards and facts</source>
        <translation>Histoires, questions, cartes et anecdotes</translation>
    </message>
    <message>
        <source>No time limits</source>
        <translation>Sans limite de temps</translation>
    </message>
    <message>
        <source>Games that usually have one do not count for the top 10</source>
        <translation>Les parties qui en auraient une ne sont pas classées</translation>
    </message>
    <message>
        <source>This device has no voice to read with</source>
        <translation>Cet appareil n’a pas de voix pour lire</translation>
    </message>
</context>
<context>
    <name>PaceToggle</name>
    <message>
        <source>Wait for me to press Next</source>
        <translation>Continuer quand j’appuie</translation>
    </message>
    <message>
        <source>There is time to talk</source>
        <translation>On a le temps de parler</translation>
    </message>
    <message>
        <source>The game moves on by itself</source>
        <translation>La partie avance toute seule</translation>
    </message>
</context>
<context>
    <name>PackPlay</name>
    <message>
        <source>%1 together</source>
        <translation>%1 à plusieurs</translation>
    </message>
</context>
<context>
    <name>PackRow</name>
    <message>
        <source>changes not finished</source>
        <translation>modifications en cours</translation>
    </message>
    <message>
        <source>draft</source>
        <translation>brouillon</translation>
    </message>
    <message>
        <source>kept only for old games</source>
        <translation>gardé pour d’anciennes parties</translation>
    </message>
</context>
<context>
    <name>PackSheet</name>
    <message>
        <source>Edit</source>
        <translation>Modifier</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Copier</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Exporter</translation>
    </message>
    <message>
        <source>Export to</source>
        <translation>Exporter vers</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Supprimer</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>Delete it</source>
        <translation>Le supprimer</translation>
    </message>
    <message>
        <source>The pack, its pictures and any draft of it will be gone for good. Scores are kept.</source>
        <translation>Le pack, ses images et son brouillon disparaîtront pour de bon. Les scores sont conservés.</translation>
    </message>
    <message>
        <source>Saved games that go with it: %1</source>
        <translation>Parties sauvegardées supprimées avec lui&#xa0;: %1</translation>
    </message>
    <message>
        <source>Replays that go with it: %1</source>
        <translation>Parties à revoir supprimées avec lui&#xa0;: %1</translation>
    </message>
    <message>
        <source>Print</source>
        <translation>Imprimer</translation>
    </message>
    <message>
        <source>Look through it</source>
        <translation>Parcourir</translation>
    </message>
    <message>
        <source>This pack comes from the server. Change it there, or make a copy.</source>
        <translation>Ce pack vient du serveur. Modifie-le là-bas, ou fais-en une copie.</translation>
    </message>
</context>
<context>
    <name>Page</name>
    <message>
        <source>Back</source>
        <translation>Retour</translation>
    </message>
    <message>
        <source>Read it again</source>
        <translation>Relire</translation>
    </message>
</context>
<context>
    <name>PairingCard</name>
    <message>
        <source>no opponent</source>
        <translation>sans adversaire</translation>
    </message>
    <message>
        <source>Through to the next round</source>
        <translation>Passe au tour suivant</translation>
    </message>
</context>
<context>
    <name>PartPage</name>
    <message>
        <source>Details</source>
        <translation>Détails</translation>
    </message>
    <message>
        <source>Move up the list</source>
        <translation>Monter dans la liste</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Retirer</translation>
    </message>
</context>
<context>
    <name>PasswordPage</name>
    <message>
        <source>Change password</source>
        <translation>Changer de mot de passe</translation>
    </message>
    <message>
        <source>Current password</source>
        <translation>Mot de passe actuel</translation>
    </message>
    <message>
        <source>New password</source>
        <translation>Nouveau mot de passe</translation>
    </message>
    <message>
        <source>New password again</source>
        <translation>Confirme le mot de passe</translation>
    </message>
    <message>
        <source>Change it</source>
        <translation>Changer</translation>
    </message>
</context>
<context>
    <name>PauseSheet</name>
    <message>
        <source>Paused</source>
        <translation>En pause</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Reprendre</translation>
    </message>
    <message>
        <source>Restart</source>
        <translation>Recommencer</translation>
    </message>
    <message>
        <source>How to play</source>
        <translation>Comment jouer</translation>
    </message>
    <message>
        <source>Sound on</source>
        <translation>Activer le son</translation>
    </message>
    <message>
        <source>Sound off</source>
        <translation>Couper le son</translation>
    </message>
    <message>
        <source>Save and leave</source>
        <translation>Enregistrer et quitter</translation>
    </message>
    <message>
        <source>The collection</source>
        <translation>La collection</translation>
    </message>
    <message>
        <source>Stop playing</source>
        <translation>Arrêter de jouer</translation>
    </message>
    <message>
        <source>Start again?</source>
        <translation>Recommencer&#xa0;?</translation>
    </message>
</context>
<context>
    <name>PhotoStepsPage</name>
    <message>
        <source>Who is this?</source>
        <translation>Qui est-ce ?</translation>
    </message>
    <message>
        <source>What is this?</source>
        <translation>Qu’est-ce que c’est&#xa0;?</translation>
    </message>
    <message>
        <source>Tap the chin</source>
        <translation>Touche le menton</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 sur %2</translation>
    </message>
    <message>
        <source>The photo of %1</source>
        <translation>La photo de %1</translation>
    </message>
    <message>
        <source>Previous photo</source>
        <translation>La précédente</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nom</translation>
    </message>
    <message>
        <source>Finish</source>
        <translation>Terminer</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Suivant</translation>
    </message>
    <message>
        <source>Tap the detail</source>
        <translation>Touche le détail</translation>
    </message>
</context>
<context>
    <name>PickEntry</name>
    <message>
        <source>Clear</source>
        <translation>Effacer</translation>
    </message>
</context>
<context>
    <name>PictureOverview</name>
    <message>
        <source>Add photos</source>
        <translation>Ajouter des photos</translation>
    </message>
    <message>
        <source>Add a word</source>
        <translation>Ajouter un mot</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>Détails</translation>
    </message>
    <message>
        <source>Paste a list</source>
        <translation>Coller une liste</translation>
    </message>
    <message>
        <source>Photos to name: %1</source>
        <translation>Photos à nommer : %1</translation>
    </message>
    <message>
        <source>Chins to mark: %1</source>
        <translation>Mentons à marquer : %1</translation>
    </message>
</context>
<context>
    <name>PinBoard</name>
    <message>
        <source>Pin of %1</source>
        <translation>Repère&#xa0;: %1</translation>
    </message>
    <message>
        <source>Drag it, or move it with Shift and the arrow keys</source>
        <translation>Fais-le glisser, ou déplace-le avec Maj et les flèches</translation>
    </message>
</context>
<context>
    <name>PinPad</name>
    <message>
        <source>Digits so far: %1</source>
        <translation>Chiffres saisis&#xa0;: %1</translation>
    </message>
    <message>
        <source>Erase</source>
        <translation>Effacer</translation>
    </message>
    <message>
        <source>Enter</source>
        <translation>Valider</translation>
    </message>
</context>
<context>
    <name>PinPage</name>
    <message>
        <source>Kiosk PIN</source>
        <translation>PIN de la borne</translation>
    </message>
    <message>
        <source>The PIN is set. At the kiosk, hold the bottom left corner for two seconds to enter it.</source>
        <translation>Le PIN est défini. Sur la borne, appuie deux secondes sur le coin en bas à gauche pour le saisir.</translation>
    </message>
    <message>
        <source>Choose 4 to 12 digits. They open the staff area when Parlour runs as a kiosk.</source>
        <translation>Choisis 4 à 12 chiffres. Ils ouvrent l’espace équipe quand Parlour sert de borne.</translation>
    </message>
</context>
<context>
    <name>PinSheet</name>
    <message>
        <source>Staff only</source>
        <translation>Réservé à l’équipe</translation>
    </message>
    <message>
        <source>No PIN has been set. Stop the kiosk, and set one in Settings or with parlour --set-pin.</source>
        <translation>Aucun PIN n’est défini. Arrête la borne, et crée-le dans les Réglages ou avec parlour --set-pin.</translation>
    </message>
    <message>
        <source>Try again in %1.</source>
        <translation>Réessaie dans %1.</translation>
    </message>
    <message>
        <source>Enter the PIN.</source>
        <translation>Saisis le PIN.</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annuler</translation>
    </message>
</context>
<context>
    <name>Place</name>
    <message>
        <source>Watching</source>
        <translation>Regarde</translation>
    </message>
    <message>
        <source>Player %1</source>
        <translation>Joueur %1</translation>
    </message>
    <message>
        <source>you</source>
        <translation>toi</translation>
    </message>
    <message>
        <source>connection lost</source>
        <translation>connexion perdue</translation>
    </message>
    <message>
        <source>ready</source>
        <translation>OK pour jouer</translation>
    </message>
    <message>
        <source>muted</source>
        <translation>tchat coupé</translation>
    </message>
    <message>
        <source>Free seat</source>
        <translation>Place libre</translation>
    </message>
    <message>
        <source>Wins: %1</source>
        <translation>Victoires&#xa0;: %1</translation>
    </message>
    <message>
        <source>Remove the bot from seat %1</source>
        <translation>Retirer le bot de la place %1</translation>
    </message>
    <message>
        <source>Rename, mute or remove %1</source>
        <translation>Renommer, faire taire ou exclure %1</translation>
    </message>
    <message>
        <source>host</source>
        <translation>hôte</translation>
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
        <translation>Menu</translation>
    </message>
    <message>
        <source>Restart</source>
        <translation>Recommencer</translation>
    </message>
</context>
<context>
    <name>PlayersPage</name>
    <message>
        <source>Who is playing?</source>
        <translation>Qui joue&#xa0;?</translation>
    </message>
    <message>
        <source>Play as %1</source>
        <translation>Jouer en tant que %1</translation>
    </message>
    <message>
        <source>Edit %1</source>
        <translation>Modifier %1</translation>
    </message>
    <message>
        <source>Delete %1</source>
        <translation>Supprimer %1</translation>
    </message>
    <message>
        <source>New player</source>
        <translation>Nouveau profil</translation>
    </message>
</context>
<context>
    <name>Podium</name>
    <message>
        <source>Place %1: %2</source>
        <translation>Place %1 : %2</translation>
    </message>
    <message>
        <source>and %1 more</source>
        <translation>et %1 de plus</translation>
    </message>
</context>
<context>
    <name>Portrait</name>
    <message>
        <source>A chin</source>
        <translation>Un menton</translation>
    </message>
    <message>
        <source>This picture is missing.</source>
        <translation>Cette image est introuvable.</translation>
    </message>
</context>
<context>
    <name>PracticeCard</name>
    <message>
        <source>Practice card, face down</source>
        <translation>Carte d’essai, face cachée</translation>
    </message>
    <message>
        <source>Try it: tap the card to turn it over, and again to turn it back.</source>
        <translation>Essaie&#xa0;: touche la carte pour la retourner, puis encore pour la recacher.</translation>
    </message>
    <message>
        <source>Practice card, star</source>
        <translation>Carte d’essai, étoile</translation>
    </message>
</context>
<context>
    <name>PracticeSheet</name>
    <message>
        <source>Let guests play alone</source>
        <translation>Laisser les invités jouer seuls</translation>
    </message>
    <message>
        <source>Guests can practise on their own phones with the packs that you turn on, and will see the answers.</source>
        <translation>Les invités peuvent s’entraîner sur leur téléphone avec les packs que tu actives, et verront les réponses.</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Terminé</translation>
    </message>
</context>
<context>
    <name>PreviewTable</name>
    <message>
        <source>Column %1: %2</source>
        <translation>Colonne %1 : %2</translation>
    </message>
</context>
<context>
    <name>PrintSheet</name>
    <message>
        <source>Cards</source>
        <translation>Cartes</translation>
    </message>
    <message>
        <source>Word list</source>
        <translation>Liste de mots</translation>
    </message>
    <message>
        <source>Quiz</source>
        <translation>Quiz</translation>
    </message>
    <message>
        <source>Cards to cut out. Print on both sides, and the backs line up.</source>
        <translation>Des cartes à découper. Imprime en recto verso : les dos sont alignés.</translation>
    </message>
    <message>
        <source>Both sides of each pair. Fold it down the middle to test yourself.</source>
        <translation>Les deux faces de chaque paire. Plie la feuille en deux pour te tester.</translation>
    </message>
    <message>
        <source>Questions to answer with a pen. The answers are on a page of their own.</source>
        <translation>Des questions à faire au stylo. Les réponses sont sur une page à part.</translation>
    </message>
    <message>
        <source>US Letter</source>
        <translation>Lettre US</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>Save as PDF</source>
        <translation>Enregistrer en PDF</translation>
    </message>
</context>
<context>
    <name>ProfileChip</name>
    <message>
        <source>Playing as %1</source>
        <translation>Profil&#xa0;: %1</translation>
    </message>
    <message>
        <source>Choose a name</source>
        <translation>Choisis un nom</translation>
    </message>
</context>
<context>
    <name>ProfileSheet</name>
    <message>
        <source>Edit player</source>
        <translation>Modifier le profil</translation>
    </message>
    <message>
        <source>Choose a name</source>
        <translation>Choisis un nom</translation>
    </message>
    <message>
        <source>I am %1</source>
        <translation>Je suis %1</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nom</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Enregistrer</translation>
    </message>
    <message>
        <source>Keep my games and levels</source>
        <translation>Garder mes parties et mes niveaux</translation>
    </message>
    <message>
        <source>Everything that you played as Guest</source>
        <translation>Tout ce qui a été joué comme Invité</translation>
    </message>
    <message>
        <source>A young player</source>
        <translation>Un jeune enfant</translation>
    </message>
    <message>
        <source>No clocks, picture answers, and everything read aloud</source>
        <translation>Pas de chrono, des réponses en images, et tout est lu à voix haute</translation>
    </message>
    <message>
        <source>Set up as a young player</source>
        <translation>Régler pour un jeune enfant</translation>
    </message>
    <message>
        <source>No clocks, and picture answers. This device has no voice, so someone must read the words.</source>
        <translation>Pas de chrono, et des réponses en images. Cet appareil n’a pas de voix : quelqu’un devra lire.</translation>
    </message>
</context>
<context>
    <name>ProgressPage</name>
    <message>
        <source>Progress of %1</source>
        <translation>Progrès de %1</translation>
    </message>
    <message>
        <source>Progress is counted from quizzes and races. None has this label yet.</source>
        <translation>Les progrès viennent des quiz et des courses. Aucun n’a encore cette étiquette.</translation>
    </message>
    <message>
        <source>How much each player got right. The same name counts as the same player.</source>
        <translation>Ce que chacun a eu juste. Les joueurs sont reconnus à leur nom.</translation>
    </message>
    <message>
        <source>d MMM</source>
        <translation>d MMM</translation>
    </message>
    <message>
        <source>%1 of %2 right</source>
        <translation>%1 sur %2</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1 %</translation>
    </message>
    <message>
        <source>Needs help with: %1</source>
        <translation>À revoir : %1</translation>
    </message>
</context>
<context>
    <name>QrCode</name>
    <message>
        <source>QR code of the room’s link</source>
        <translation>Code QR du lien du salon</translation>
    </message>
</context>
<context>
    <name>QuestButton</name>
    <message>
        <source>finished</source>
        <translation>terminée</translation>
    </message>
    <message>
        <source>open</source>
        <translation>disponible</translation>
    </message>
</context>
<context>
    <name>QuestForm</name>
    <message>
        <source>Title</source>
        <translation>Titre</translation>
    </message>
    <message>
        <source>Comes after</source>
        <translation>Vient après</translation>
    </message>
    <message>
        <source>Locked for some players</source>
        <translation>Sous conditions</translation>
    </message>
    <message>
        <source>Background sound</source>
        <translation>Son d’ambiance</translation>
    </message>
    <message>
        <source>Sound when a choice is made</source>
        <translation>Son du choix</translation>
    </message>
</context>
<context>
    <name>QuestInfo</name>
    <message>
        <source>Quest</source>
        <translation>Quête</translation>
    </message>
    <message>
        <source>Choose well, and come home a legend</source>
        <translation>Fais les bons choix et entre dans la légende</translation>
    </message>
    <message>
        <source>Wandering bot</source>
        <translation>Bot vagabond</translation>
    </message>
    <message>
        <source>Pick an open quest on the map, read the scene, and choose what to do. Each quest can be played once, and a choice cannot be taken back.</source>
        <translation>Choisis une quête disponible sur la carte, lis la scène et décide quoi faire. Chaque quête ne se joue qu’une fois, et tout choix est définitif.</translation>
    </message>
    <message>
        <source>Choices change your stats, and what you carry. Some are locked until you have the right class, item or stat. Those with dice show your chance.</source>
        <translation>Tes choix changent tes attributs et ce que tu portes. Certains exigent la bonne classe, le bon objet ou le bon attribut. Ceux qui se jouent aux dés affichent tes chances.</translation>
    </message>
    <message>
        <source>The story ends when no quest is left, or sooner if your luck runs out. Your stats, deeds and ending make your score. Play again to find the other endings.</source>
        <translation>L’histoire s’achève quand il ne reste aucune quête, ou plus tôt si la chance te lâche. Tes attributs, tes exploits et ta fin font ton score. Rejoue pour trouver les autres fins.</translation>
    </message>
    <message>
        <source>On your own</source>
        <translation>En solo</translation>
    </message>
    <message>
        <source>Quest for the room</source>
        <translation>Quête pour tout le salon</translation>
    </message>
    <message>
        <source>Class</source>
        <translation>Classe</translation>
    </message>
</context>
<context>
    <name>QuestOverview</name>
    <message>
        <source>Details</source>
        <translation>Détails</translation>
    </message>
    <message>
        <source>Title, cover and map</source>
        <translation>Titre, couverture et carte</translation>
    </message>
    <message>
        <source>Quests</source>
        <translation>Quêtes</translation>
    </message>
    <message>
        <source>Add a quest</source>
        <translation>Ajouter une quête</translation>
    </message>
    <message>
        <source>Endings: the story uses the first that fits</source>
        <translation>Fins&#xa0;: la première qui convient est racontée</translation>
    </message>
    <message>
        <source>Add an ending</source>
        <translation>Ajouter une fin</translation>
    </message>
    <message>
        <source>Stats</source>
        <translation>Attributs</translation>
    </message>
    <message>
        <source>Add a stat</source>
        <translation>Ajouter un attribut</translation>
    </message>
    <message>
        <source>Classes</source>
        <translation>Classes</translation>
    </message>
    <message>
        <source>Add a class</source>
        <translation>Ajouter une classe</translation>
    </message>
    <message>
        <source>Items</source>
        <translation>Objets</translation>
    </message>
    <message>
        <source>Add an item</source>
        <translation>Ajouter un objet</translation>
    </message>
    <message>
        <source>Deeds</source>
        <translation>Exploits</translation>
    </message>
    <message>
        <source>Add a deed</source>
        <translation>Ajouter un exploit</translation>
    </message>
    <message>
        <source>Press a scene to write it. Each choice can lead to a new scene, or back to an old one.</source>
        <translation>Appuie sur une scène pour l’écrire. Chaque choix peut mener à une nouvelle scène, ou ramener à une ancienne.</translation>
    </message>
    <message>
        <source>Make it an adventure</source>
        <translation>En faire une aventure</translation>
    </message>
    <message>
        <source>Add stats, items or more quests</source>
        <translation>Attributs, objets ou d’autres quêtes</translation>
    </message>
</context>
<context>
    <name>QuestPage</name>
    <message>
        <source>score</source>
        <translation>score</translation>
    </message>
    <message>
        <source>Try it</source>
        <translation>Essayer</translation>
    </message>
    <message>
        <source>endings</source>
        <translation>fins</translation>
    </message>
    <message>
        <source>Your fate</source>
        <translation>Ton destin</translation>
    </message>
    <message>
        <source>Where to next?</source>
        <translation>Où aller ensuite&#xa0;?</translation>
    </message>
</context>
<context>
    <name>QuestionCard</name>
    <message>
        <source>Picture</source>
        <translation>Image</translation>
    </message>
    <message>
        <source>Listen</source>
        <translation>Écoute</translation>
    </message>
</context>
<context>
    <name>QuestionForm</name>
    <message>
        <source>Question</source>
        <translation>Question</translation>
    </message>
    <message>
        <source>Choices</source>
        <translation>Choix</translation>
    </message>
    <message>
        <source>True or false</source>
        <translation>Vrai ou faux</translation>
    </message>
    <message>
        <source>Type it</source>
        <translation>À écrire</translation>
    </message>
    <message>
        <source>A number</source>
        <translation>Un nombre</translation>
    </message>
    <message>
        <source>Put in order</source>
        <translation>Mettre en ordre</translation>
    </message>
    <message>
        <source>Answers that count, one to a line</source>
        <translation>Réponses acceptées, une par ligne</translation>
    </message>
    <message>
        <source>In the right order, one to a line</source>
        <translation>Dans le bon ordre, un par ligne</translation>
    </message>
    <message>
        <source>The right answer</source>
        <translation>La bonne réponse</translation>
    </message>
    <message>
        <source>True</source>
        <translation>Vrai</translation>
    </message>
    <message>
        <source>False</source>
        <translation>Faux</translation>
    </message>
    <message>
        <source>Give or take</source>
        <translation>Marge</translation>
    </message>
    <message>
        <source>The nearest number wins.</source>
        <translation>Le nombre le plus proche gagne.</translation>
    </message>
    <message>
        <source>See it as a player</source>
        <translation>Voir comme un joueur</translation>
    </message>
    <message>
        <source>An explanation, shown with the answer</source>
        <translation>Une explication, montrée avec la réponse</translation>
    </message>
    <message>
        <source>Picture</source>
        <translation>Image</translation>
    </message>
    <message>
        <source>Sound</source>
        <translation>Son</translation>
    </message>
    <message>
        <source>Seconds for this question</source>
        <translation>Secondes pour cette question</translation>
    </message>
    <message>
        <source>As for the others</source>
        <translation>Comme les autres</translation>
    </message>
</context>
<context>
    <name>QuestionOverview</name>
    <message>
        <source>Add a question</source>
        <translation>Ajouter une question</translation>
    </message>
    <message>
        <source>Add from a file</source>
        <translation>Depuis un fichier</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>Détails</translation>
    </message>
    <message>
        <source>Move question %1 up</source>
        <translation>Monter la question %1</translation>
    </message>
    <message>
        <source>Move question %1 down</source>
        <translation>Descendre la question %1</translation>
    </message>
    <message>
        <source>Write your first question, or drop a spreadsheet of questions here.</source>
        <translation>Écris ta première question, ou dépose ici un tableau de questions.</translation>
    </message>
    <message>
        <source>Paste a list</source>
        <translation>Coller une liste</translation>
    </message>
</context>
<context>
    <name>QuizChoice</name>
    <message>
        <source>Number %1</source>
        <translation>Numéro %1</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>Juste</translation>
    </message>
    <message>
        <source>Chosen by %1</source>
        <translation>Choisi par %1</translation>
    </message>
</context>
<context>
    <name>QuizFooter</name>
    <message>
        <source>Right!</source>
        <translation>Juste&#xa0;!</translation>
    </message>
    <message>
        <source>Right! +%1</source>
        <translation>Juste ! +%1</translation>
    </message>
    <message>
        <source>Not yet. It will come again.</source>
        <translation>Pas encore. Elle reviendra.</translation>
    </message>
    <message>
        <source>Not this time.</source>
        <translation>Pas cette fois.</translation>
    </message>
    <message>
        <source>No answer.</source>
        <translation>Pas de réponse.</translation>
    </message>
    <message>
        <source>You can join in from the next question.</source>
        <translation>Tu entres à la prochaine manche.</translation>
    </message>
    <message>
        <source>%1 of %2 were right</source>
        <translation>Bonnes réponses&#xa0;: %1 sur %2</translation>
    </message>
    <message>
        <source>%1 of %2 have answered</source>
        <translation>Réponses : %1 sur %2</translation>
    </message>
    <message>
        <source>Waiting for the others…</source>
        <translation>On attend les autres…</translation>
    </message>
    <message>
        <source>Pass</source>
        <translation>Passer</translation>
    </message>
    <message>
        <source>Send</source>
        <translation>Envoyer</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Suivant</translation>
    </message>
    <message>
        <source>Finish</source>
        <translation>Terminer</translation>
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
        <translation>N’importe quel pack, en solo ou tous ensemble</translation>
    </message>
    <message>
        <source>For points</source>
        <translation>Aux points</translation>
    </message>
    <message>
        <source>Practise</source>
        <translation>S’entraîner</translation>
    </message>
    <message>
        <source>Quiz for the room</source>
        <translation>Quiz pour tous</translation>
    </message>
    <message>
        <source>You get one try at each question. A right answer scores 500, and up to 500 more for speed.</source>
        <translation>Tu as un essai par question. Une bonne réponse rapporte 500 points, et jusqu’à 500 de plus pour la vitesse.</translation>
    </message>
    <message>
        <source>When you type, spelling counts. Capitals do not, and accents count only where they make another word.</source>
        <translation>Quand tu écris, l’orthographe compte. Pas les majuscules, et les accents seulement s’ils donnent un autre mot.</translation>
    </message>
    <message>
        <source>When you practise, there is no clock. What you miss comes back until you know it, and comes first next time.</source>
        <translation>L’entraînement n’a pas de chrono. Ce que tu rates revient jusqu’à ce que tu le saches, et passe en premier la fois suivante.</translation>
    </message>
    <message numerus="yes">
        <source>%n question(s)</source>
        <translation>
            <numerusform>%n question</numerusform>
            <numerusform>%n questions</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n to type</source>
        <translation>
            <numerusform>%n à écrire</numerusform>
            <numerusform>%n à écrire</numerusform>
        </translation>
    </message>
    <message>
        <source>Questions</source>
        <translation>Questions</translation>
    </message>
    <message>
        <source>Type the answers</source>
        <translation>Écrire les réponses</translation>
    </message>
    <message>
        <source>Points for speed</source>
        <translation>Points de vitesse</translation>
    </message>
    <message>
        <source>Seconds for each question</source>
        <translation>Secondes par question</translation>
    </message>
    <message>
        <source>No clock</source>
        <translation>Sans chrono</translation>
    </message>
    <message>
        <source>What is shown</source>
        <translation>Ce qui est montré</translation>
    </message>
    <message>
        <source>Picture or first word</source>
        <translation>Image ou premier mot</translation>
    </message>
    <message>
        <source>The other side</source>
        <translation>L’autre côté</translation>
    </message>
    <message>
        <source>A mix</source>
        <translation>Un mélange</translation>
    </message>
    <message>
        <source>Order</source>
        <translation>Ordre</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>Automatique</translation>
    </message>
    <message>
        <source>As written</source>
        <translation>Tel qu’écrit</translation>
    </message>
    <message>
        <source>Shuffled</source>
        <translation>Mélangé</translation>
    </message>
    <message>
        <source>Forgive spelling</source>
        <translation>Mode indulgent</translation>
    </message>
    <message>
        <source>Accents count</source>
        <translation>Les accents comptent</translation>
    </message>
</context>
<context>
    <name>QuizLobby</name>
    <message>
        <source>With the room</source>
        <translation>Tous ensemble</translation>
    </message>
    <message>
        <source>You know %1 of %2.</source>
        <translation>Tu en sais %1 sur %2.</translation>
    </message>
    <message>
        <source>To try again: %1.</source>
        <translation>À revoir&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Flip cards</source>
        <translation>Cartes à retourner</translation>
    </message>
    <message numerus="yes">
        <source>%n question(s)</source>
        <translation>
            <numerusform>%n question</numerusform>
            <numerusform>%n questions</numerusform>
        </translation>
    </message>
    <message>
        <source>Fewer questions</source>
        <translation>Moins de questions</translation>
    </message>
    <message>
        <source>More questions</source>
        <translation>Plus de questions</translation>
    </message>
</context>
<context>
    <name>QuizOptions</name>
    <message>
        <source>What is shown</source>
        <translation>Ce qui est montré</translation>
    </message>
    <message>
        <source>Picture or first word</source>
        <translation>Image ou premier mot</translation>
    </message>
    <message>
        <source>The other side</source>
        <translation>L’autre côté</translation>
    </message>
    <message>
        <source>A mix</source>
        <translation>Un mélange</translation>
    </message>
    <message>
        <source>Type the answers</source>
        <translation>Écrire les réponses</translation>
    </message>
    <message>
        <source>Time for each question</source>
        <translation>Temps par question</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 s</translation>
    </message>
    <message>
        <source>No clock</source>
        <translation>Sans chrono</translation>
    </message>
    <message>
        <source>Points for speed</source>
        <translation>Points de vitesse</translation>
    </message>
    <message>
        <source>Shuffle the questions</source>
        <translation>Mélanger les questions</translation>
    </message>
    <message>
        <source>Forgive spelling</source>
        <translation>Mode indulgent</translation>
    </message>
    <message>
        <source>Small mistakes count as right. The score does not go in the top 10.</source>
        <translation>Une petite faute est acceptée. Hors classement.</translation>
    </message>
    <message>
        <source>Accents count</source>
        <translation>Les accents comptent</translation>
    </message>
    <message>
        <source>“ecole” is then wrong for “école”</source>
        <translation>«&#xa0;ecole&#xa0;» pour «&#xa0;école&#xa0;» est alors faux</translation>
    </message>
</context>
<context>
    <name>QuizPage</name>
    <message>
        <source>That’s all of them!</source>
        <translation>Tu as tout vu&#xa0;!</translation>
    </message>
    <message>
        <source>Every one right!</source>
        <translation>Tout est juste&#xa0;!</translation>
    </message>
    <message>
        <source>%1 of %2 right</source>
        <translation>%1 sur %2</translation>
    </message>
    <message>
        <source>Right first time</source>
        <translation>Du premier coup</translation>
    </message>
    <message>
        <source>You know</source>
        <translation>Tu sais</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Score</translation>
    </message>
    <message>
        <source>Practise more</source>
        <translation>Continuer</translation>
    </message>
    <message>
        <source>Play again</source>
        <translation>Rejouer</translation>
    </message>
    <message>
        <source>Question %1 of %2</source>
        <translation>Question %1 sur %2</translation>
    </message>
    <message>
        <source>Place %1</source>
        <translation>Rang %1</translation>
    </message>
    <message>
        <source>Right!</source>
        <translation>Juste&#xa0;!</translation>
    </message>
    <message>
        <source>Not this time.</source>
        <translation>Pas cette fois.</translation>
    </message>
</context>
<context>
    <name>QuizRoomInfo</name>
    <message>
        <source>Quiz for the room</source>
        <translation>Quiz pour tous</translation>
    </message>
    <message>
        <source>Up to 250 players answer on their phones</source>
        <translation>Jusqu’à 250 joueurs répondent sur leur téléphone</translation>
    </message>
    <message>
        <source>End the quiz now</source>
        <translation>Arrêter le quiz</translation>
    </message>
    <message>
        <source>End the quiz with the scores as they stand?</source>
        <translation>Arrêter le quiz avec les scores actuels&#xa0;?</translation>
    </message>
    <message>
        <source>You get one try at each question. A right answer scores 500, and up to 500 more for speed.</source>
        <translation>Tu as un essai par question. Une bonne réponse rapporte 500 points, et jusqu’à 500 de plus pour la vitesse.</translation>
    </message>
    <message>
        <source>When you type, spelling counts. Capitals do not, and accents count only where they make another word.</source>
        <translation>Quand tu écris, l’orthographe compte. Pas les majuscules, et les accents seulement s’ils donnent un autre mot.</translation>
    </message>
    <message>
        <source>Anyone who comes late joins at the next round.</source>
        <translation>Les retardataires entrent à la manche suivante.</translation>
    </message>
</context>
<context>
    <name>RaceAnswer</name>
    <message>
        <source>Guess</source>
        <translation>Valider</translation>
    </message>
</context>
<context>
    <name>RaceInfo</name>
    <message>
        <source>Chin race</source>
        <translation>Course aux mentons</translation>
    </message>
    <message>
        <source>Everyone gets the same chin, and one try. The picture widens as the clock runs.</source>
        <translation>Tout le monde a le même menton, et un seul essai. L’image s’élargit avec le temps.</translation>
    </message>
    <message>
        <source>A right answer scores 500, and up to 500 more for speed. A near miss in the spelling counts as right.</source>
        <translation>Une bonne réponse vaut 500 points, et jusqu’à 500 de plus pour la vitesse. Une petite faute d’orthographe est acceptée.</translation>
    </message>
    <message>
        <source>Anyone who comes late joins at the next round.</source>
        <translation>Les retardataires entrent à la manche suivante.</translation>
    </message>
    <message>
        <source>End the race now</source>
        <translation>Arrêter la course</translation>
    </message>
    <message>
        <source>End the race with the scores as they stand?</source>
        <translation>Terminer la course avec les scores actuels ?</translation>
    </message>
    <message>
        <source>Up to 250 players, and one chin at a time</source>
        <translation>Jusqu’à 250 personnes, un menton à la fois</translation>
    </message>
</context>
<context>
    <name>RaceLobby</name>
    <message>
        <source>Rounds: %1</source>
        <translation>Manches&#xa0;: %1</translation>
    </message>
    <message>
        <source>Fewer rounds</source>
        <translation>Moins de manches</translation>
    </message>
    <message>
        <source>More rounds</source>
        <translation>Plus de manches</translation>
    </message>
    <message>
        <source>Time for each chin</source>
        <translation>Temps par menton</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 s</translation>
    </message>
    <message>
        <source>Multiple choice</source>
        <translation>Choix multiple</translation>
    </message>
    <message>
        <source>Four names to pick from</source>
        <translation>Quatre noms au choix</translation>
    </message>
</context>
<context>
    <name>RacePage</name>
    <message>
        <source>Round %1 of %2</source>
        <translation>Manche %1 sur %2</translation>
    </message>
    <message>
        <source>%1 of %2 have answered</source>
        <translation>Réponses : %1 sur %2</translation>
    </message>
    <message>
        <source>You can join in from the next question.</source>
        <translation>Tu entres à la prochaine manche.</translation>
    </message>
    <message>
        <source>Your answer: %1</source>
        <translation>Ta réponse : %1</translation>
    </message>
    <message>
        <source>Waiting for the others…</source>
        <translation>On attend les autres…</translation>
    </message>
</context>
<context>
    <name>RaceResults</name>
    <message>
        <source>Most missed</source>
        <translation>Les plus manqués</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 sur %2</translation>
    </message>
    <message>
        <source>%1 of %2 right</source>
        <translation>%1 sur %2</translation>
    </message>
    <message>
        <source>Race again</source>
        <translation>Nouvelle course</translation>
    </message>
    <message>
        <source>Place %1</source>
        <translation>Rang %1</translation>
    </message>
</context>
<context>
    <name>RaceStandings</name>
    <message>
        <source>Right! +%1</source>
        <translation>Juste ! +%1</translation>
    </message>
    <message>
        <source>Not this time. It was:</source>
        <translation>Pas cette fois. C’était&#xa0;:</translation>
    </message>
    <message>
        <source>Time’s up! It was:</source>
        <translation>Temps écoulé&#xa0;! C’était&#xa0;:</translation>
    </message>
    <message>
        <source>Place %1</source>
        <translation>Rang %1</translation>
    </message>
    <message>
        <source>%1 of %2 were right</source>
        <translation>Bonnes réponses&#xa0;: %1 sur %2</translation>
    </message>
    <message>
        <source>Your answer: %1</source>
        <translation>Ta réponse : %1</translation>
    </message>
</context>
<context>
    <name>RankLine</name>
    <message>
        <source>Place %1</source>
        <translation>Rang %1</translation>
    </message>
</context>
<context>
    <name>RecoverySheet</name>
    <message>
        <source>Carry on with the party?</source>
        <translation>Continuer la fête ?</translation>
    </message>
    <message>
        <source>Parlour was closed in the middle of it. The phones will come back by themselves. If you end it, the results so far are kept.</source>
        <translation>Parlour a été fermé en pleine fête. Les téléphones reviendront tout seuls. Si tu y mets fin, les résultats obtenus sont gardés.</translation>
    </message>
    <message>
        <source>End it</source>
        <translation>Finir</translation>
    </message>
    <message>
        <source>Carry on</source>
        <translation>Continuer</translation>
    </message>
</context>
<context>
    <name>RemoteSheet</name>
    <message>
        <source>Remote control</source>
        <translation>Télécommande</translation>
    </message>
    <message>
        <source>QR code for the remote control</source>
        <translation>Code QR de la télécommande</translation>
    </message>
    <message>
        <source>Scan it with your own phone. It works once.</source>
        <translation>Scanne-le avec ton propre téléphone. Il ne sert qu’une fois.</translation>
    </message>
    <message>
        <source>A phone is the remote control now. If it is not yours, show a new code: that cuts it off.</source>
        <translation>Un téléphone sert de télécommande. Si ce n’est pas le tien, affiche un nouveau code : il sera déconnecté.</translation>
    </message>
    <message>
        <source>Run the game from your phone, with the answers and the names. The first phone to scan the code gets it, so have yours ready.</source>
        <translation>Mène la partie depuis ton téléphone, avec les réponses et les noms. Le premier téléphone qui scanne le code l’obtient : tiens le tien prêt.</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>Show the code</source>
        <translation>Afficher le code</translation>
    </message>
</context>
<context>
    <name>ReplayBar</name>
    <message>
        <source>First step</source>
        <translation>Première étape</translation>
    </message>
    <message>
        <source>Previous step</source>
        <translation>Étape précédente</translation>
    </message>
    <message>
        <source>Step %1 of %2</source>
        <translation>Étape %1 sur %2</translation>
    </message>
    <message>
        <source>Next step</source>
        <translation>Étape suivante</translation>
    </message>
    <message>
        <source>Last step</source>
        <translation>Dernière étape</translation>
    </message>
</context>
<context>
    <name>ResultForm</name>
    <message>
        <source>What happens</source>
        <translation>Ce qui se passe</translation>
    </message>
    <message>
        <source>Changes</source>
        <translation>Effets</translation>
    </message>
    <message>
        <source>Gains</source>
        <translation>Gagne</translation>
    </message>
    <message>
        <source>Loses</source>
        <translation>Perd</translation>
    </message>
    <message>
        <source>Counts as</source>
        <translation>Compte comme</translation>
    </message>
    <message>
        <source>Leads on to</source>
        <translation>Mène à</translation>
    </message>
    <message>
        <source>A new scene</source>
        <translation>Une nouvelle scène</translation>
    </message>
</context>
<context>
    <name>ResultLine</name>
    <message>
        <source>Won</source>
        <translation>Victoire</translation>
    </message>
    <message>
        <source>Drawn</source>
        <translation>Égalité</translation>
    </message>
    <message>
        <source>%1 of %2 right</source>
        <translation>%1 sur %2</translation>
    </message>
    <message>
        <source>%1 points</source>
        <translation>%1 points</translation>
    </message>
</context>
<context>
    <name>ResultNotes</name>
    <message>
        <source>gained</source>
        <translation>obtenu</translation>
    </message>
    <message>
        <source>used</source>
        <translation>utilisé</translation>
    </message>
</context>
<context>
    <name>ResultsPage</name>
    <message>
        <source>Results</source>
        <translation>Résultats</translation>
    </message>
    <message>
        <source>Delete these results</source>
        <translation>Supprimer ces résultats</translation>
    </message>
    <message>
        <source>Delete these results, with everyone’s names and answers?</source>
        <translation>Supprimer ces résultats, avec les noms et les réponses de tous&#xa0;?</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Supprimer</translation>
    </message>
    <message>
        <source>Replay</source>
        <translation>Revoir</translation>
    </message>
    <message>
        <source>Save as CSV</source>
        <translation>Exporter en CSV</translation>
    </message>
    <message>
        <source>Add a label</source>
        <translation>Ajouter une étiquette</translation>
    </message>
    <message>
        <source>Label: %1</source>
        <translation>Étiquette : %1</translation>
    </message>
    <message>
        <source>d MMM yyyy, HH:mm</source>
        <translation>d MMM yyyy, HH:mm</translation>
    </message>
    <message>
        <source>Hardest first</source>
        <translation>Les plus dures d’abord</translation>
    </message>
    <message>
        <source>Players</source>
        <translation>Joueurs</translation>
    </message>
    <message>
        <source>%1 right · %2 wrong · %3 no answer</source>
        <translation>Juste : %1 · Faux : %2 · Sans réponse : %3</translation>
    </message>
    <message>
        <source>Play the missed ones again</source>
        <translation>Rejouer les questions ratées</translation>
    </message>
</context>
<context>
    <name>RoomActions</name>
    <message>
        <source>Another game</source>
        <translation>Autre jeu</translation>
    </message>
    <message>
        <source>Fill with bots</source>
        <translation>Ajouter des bots</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Lancer</translation>
    </message>
    <message>
        <source>Ready</source>
        <translation>On y va</translation>
    </message>
    <message>
        <source>To the game</source>
        <translation>Voir la partie</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>Résultats</translation>
    </message>
    <message>
        <source>Start now</source>
        <translation>Commencer</translation>
    </message>
</context>
<context>
    <name>RoomFrame</name>
    <message>
        <source>You are watching.</source>
        <translation>Tu regardes la partie.</translation>
    </message>
    <message>
        <source>The game is going on without you.</source>
        <translation>La partie continue sans toi.</translation>
    </message>
    <message>
        <source>This game is full, so you are watching.</source>
        <translation>La partie est complète, alors tu regardes.</translation>
    </message>
    <message>
        <source>You are watching. You play in the next game.</source>
        <translation>Tu regardes. Tu joueras à la prochaine partie.</translation>
    </message>
    <message>
        <source>Playing on without %1.</source>
        <translation>La partie continue sans %1.</translation>
    </message>
    <message>
        <source>Join in again</source>
        <translation>Rejouer avec les autres</translation>
    </message>
    <message>
        <source>Paused by the host.</source>
        <translation>L’hôte a mis en pause.</translation>
    </message>
</context>
<context>
    <name>RoomOptions</name>
    <message numerus="yes">
        <source>%n team(s)</source>
        <translation>
            <numerusform>%n équipe</numerusform>
            <numerusform>%n équipes</numerusform>
        </translation>
    </message>
    <message>
        <source>No teams</source>
        <translation>Sans équipes</translation>
    </message>
    <message>
        <source>Fewer teams</source>
        <translation>Moins d’équipes</translation>
    </message>
    <message>
        <source>More teams</source>
        <translation>Plus d’équipes</translation>
    </message>
    <message>
        <source>Share them out evenly</source>
        <translation>Répartir également</translation>
    </message>
    <message>
        <source>Players pick</source>
        <translation>Les joueurs choisissent</translation>
    </message>
    <message>
        <source>I arrange them</source>
        <translation>Je les forme</translation>
    </message>
    <message>
        <source>Press a name to move someone. A team scores the average of its players, so a small one can win.</source>
        <translation>Appuie sur un nom pour déplacer quelqu’un. Une équipe marque la moyenne de ses joueurs : une petite peut gagner.</translation>
    </message>
    <message>
        <source>Players type names</source>
        <translation>Les joueurs écrivent leur nom</translation>
    </message>
    <message>
        <source>I approve each name</source>
        <translation>J’accepte chaque nom</translation>
    </message>
    <message>
        <source>Made-up names</source>
        <translation>Noms inventés</translation>
    </message>
    <message>
        <source>Whoever joins from now on gets a name such as Plucky Otter, and types nothing.</source>
        <translation>Les prochains arrivants reçoivent un nom inventé et n’écrivent rien.</translation>
    </message>
    <message>
        <source>Whoever joins from now on plays under a made-up name until you have approved theirs.</source>
        <translation>Les prochains arrivants jouent sous un nom inventé jusqu’à ce que tu acceptes le leur.</translation>
    </message>
    <message>
        <source>Lock the room</source>
        <translation>Verrouiller le salon</translation>
    </message>
    <message>
        <source>Word filter</source>
        <translation>Filtre de mots</translation>
    </message>
    <message>
        <source>Guests may chat</source>
        <translation>Tchat pour les invités</translation>
    </message>
    <message>
        <source>Clear the chat</source>
        <translation>Effacer le tchat</translation>
    </message>
    <message numerus="yes">
        <source>Guests may play alone: %n pack(s)</source>
        <translation>
            <numerusform>Les invités peuvent jouer seuls : %n pack</numerusform>
            <numerusform>Les invités peuvent jouer seuls : %n packs</numerusform>
        </translation>
    </message>
    <message>
        <source>Let guests play alone</source>
        <translation>Laisser les invités jouer seuls</translation>
    </message>
</context>
<context>
    <name>RoomPage</name>
    <message>
        <source>A game is under way.</source>
        <translation>Une partie est en cours.</translation>
    </message>
    <message numerus="yes">
        <source>Waiting for %n more player(s)…</source>
        <translation>
            <numerusform>On attend encore %n personne…</numerusform>
            <numerusform>On attend encore %n personnes…</numerusform>
        </translation>
    </message>
    <message>
        <source>Play again when you are ready.</source>
        <translation>Rejoue quand tu veux.</translation>
    </message>
    <message>
        <source>Waiting for the players to be ready…</source>
        <translation>On attend que tout le monde soit prêt…</translation>
    </message>
    <message>
        <source>Give up my seat</source>
        <translation>Céder ma place</translation>
    </message>
    <message>
        <source>Stop waiting for a seat</source>
        <translation>Ne plus attendre de place</translation>
    </message>
    <message>
        <source>Ask for a seat</source>
        <translation>Demander une place</translation>
    </message>
    <message>
        <source>Nobody has joined yet.</source>
        <translation>Personne n’est encore là.</translation>
    </message>
    <message numerus="yes">
        <source>%n player(s) so far</source>
        <translation>
            <numerusform>%n personne pour l’instant</numerusform>
            <numerusform>%n personnes pour l’instant</numerusform>
        </translation>
    </message>
    <message>
        <source>Big screen</source>
        <translation>Grand écran</translation>
    </message>
    <message>
        <source>Leave the big screen</source>
        <translation>Quitter le grand écran</translation>
    </message>
    <message>
        <source>Start now, or wait for more players.</source>
        <translation>Commence maintenant, ou attends d’autres joueurs.</translation>
    </message>
    <message>
        <source>Waiting for the host to start…</source>
        <translation>En attente du départ…</translation>
    </message>
    <message>
        <source>Teams and options</source>
        <translation>Équipes et options</translation>
    </message>
    <message>
        <source>Room options</source>
        <translation>Options du salon</translation>
    </message>
</context>
<context>
    <name>RoomResults</name>
    <message>
        <source>Back to the room</source>
        <translation>Retour au salon</translation>
    </message>
    <message>
        <source>Play again</source>
        <translation>Rejouer</translation>
    </message>
    <message>
        <source>All results</source>
        <translation>Tous les résultats</translation>
    </message>
</context>
<context>
    <name>RoomSheets</name>
    <message>
        <source>Close</source>
        <translation>Fermer</translation>
    </message>
    <message>
        <source>The game goes on</source>
        <translation>La partie continue</translation>
    </message>
    <message>
        <source>Back to the game</source>
        <translation>Retour à la partie</translation>
    </message>
    <message>
        <source>Who is here</source>
        <translation>Qui est là</translation>
    </message>
    <message>
        <source>How to play</source>
        <translation>Comment jouer</translation>
    </message>
    <message>
        <source>Sound on</source>
        <translation>Activer le son</translation>
    </message>
    <message>
        <source>Sound off</source>
        <translation>Couper le son</translation>
    </message>
    <message>
        <source>Leave</source>
        <translation>Quitter</translation>
    </message>
    <message>
        <source>End the party?</source>
        <translation>Finir la fête&#xa0;?</translation>
    </message>
    <message>
        <source>Leave?</source>
        <translation>Quitter&#xa0;?</translation>
    </message>
    <message>
        <source>The room closes for everyone.</source>
        <translation>Le salon fermera pour tout le monde.</translation>
    </message>
    <message>
        <source>The game is not over. If you leave now, you give it up.</source>
        <translation>La partie n’est pas finie&#xa0;: tu la perdrais par forfait.</translation>
    </message>
    <message>
        <source>Stay</source>
        <translation>Rester</translation>
    </message>
    <message>
        <source>End it</source>
        <translation>Finir</translation>
    </message>
    <message>
        <source>A seat is free</source>
        <translation>Une place est libre</translation>
    </message>
    <message>
        <source>You have waited longest. It is kept for you for %1 s.</source>
        <translation>Tu attends depuis le plus longtemps. Elle t’est réservée %1 s.</translation>
    </message>
    <message>
        <source>Keep watching</source>
        <translation>Juste regarder</translation>
    </message>
    <message>
        <source>Take the seat</source>
        <translation>Prendre la place</translation>
    </message>
    <message>
        <source>You can come back the way you came in.</source>
        <translation>Tu peux revenir par le même chemin.</translation>
    </message>
    <message>
        <source>Choosing another game ends this one.</source>
        <translation>Choisir un autre jeu arrête celui-ci.</translation>
    </message>
    <message>
        <source>Choose</source>
        <translation>Choisir</translation>
    </message>
    <message>
        <source>This shows how everyone did. Is the screen hidden from the room?</source>
        <translation>On y voit le résultat de chacun. L’écran est-il caché au public ?</translation>
    </message>
    <message>
        <source>Show the results</source>
        <translation>Montrer les résultats</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>En pause</translation>
    </message>
    <message>
        <source>Remote control</source>
        <translation>Télécommande</translation>
    </message>
</context>
<context>
    <name>RpsInfo</name>
    <message>
        <source>Rock Paper Scissors</source>
        <translation>Pierre-feuille-ciseaux</translation>
    </message>
    <message>
        <source>Outguess a friend or the bot</source>
        <translation>Déjoue tes proches ou le bot</translation>
    </message>
    <message>
        <source>Random bot</source>
        <translation>Bot aléatoire</translation>
    </message>
    <message>
        <source>Learning bot</source>
        <translation>Bot apprenti</translation>
    </message>
    <message>
        <source>Single round</source>
        <translation>Une manche</translation>
    </message>
    <message>
        <source>Best of 3</source>
        <translation>En 3 manches</translation>
    </message>
    <message>
        <source>Best of 5</source>
        <translation>En 5 manches</translation>
    </message>
    <message>
        <source>Both players throw in secret. Rock smashes scissors, scissors cut paper, and paper covers rock. A tie is played again.</source>
        <translation>Les deux camps choisissent en secret. La pierre casse les ciseaux, les ciseaux coupent la feuille, et la feuille enveloppe la pierre. En cas d’égalité, on rejoue.</translation>
    </message>
    <message>
        <source>Two on one screen: throw, then hand it over. At a keyboard you can both throw at once, with A, S and D for the left player, and J, K and L for the right.</source>
        <translation>À deux sur un écran&#xa0;: choisis ton signe, puis passe l’appareil. Au clavier, vous pouvez jouer en même temps, avec Q, S et D à gauche, et J, K et L à droite.</translation>
    </message>
    <message>
        <source>The learning bot never sees the throw that you are making. It looks for habits in your past rounds, and remembers them through rematches.</source>
        <translation>Le bot apprenti ne voit jamais le signe que tu choisis. Il repère tes habitudes dans les manches passées, et s’en souvient d’une revanche à l’autre.</translation>
    </message>
    <message>
        <source>Best of %1</source>
        <translation>En %1 manches</translation>
    </message>
    <message>
        <source>Knock-out</source>
        <translation>Tournoi</translation>
    </message>
</context>
<context>
    <name>RpsKnockoutInfo</name>
    <message>
        <source>Rock Paper Scissors knock-out</source>
        <translation>Tournoi de pierre-feuille-ciseaux</translation>
    </message>
    <message>
        <source>The whole room plays, until one is left</source>
        <translation>Tout le monde joue, jusqu’au dernier</translation>
    </message>
    <message>
        <source>Everyone is paired with someone, and the winners go on to the next round. If the numbers are uneven, some start with no opponent.</source>
        <translation>Chacun a un adversaire, et les gagnants passent au tour suivant. Si le compte ne tombe pas juste, certains commencent sans adversaire.</translation>
    </message>
    <message>
        <source>You have 30 seconds for each move. Those who are out watch the final.</source>
        <translation>Tu as 30 secondes par coup. Les éliminés regardent la finale.</translation>
    </message>
    <message>
        <source>Rock smashes scissors, scissors cut paper, and paper covers rock. A tie is thrown again.</source>
        <translation>La pierre casse les ciseaux, les ciseaux coupent la feuille et la feuille couvre la pierre. En cas d’égalité, on rejoue.</translation>
    </message>
</context>
<context>
    <name>RpsKnockoutPage</name>
    <message>
        <source>Rock, paper, scissors…</source>
        <translation>Pierre, feuille, ciseaux…</translation>
    </message>
    <message>
        <source>Make your throw</source>
        <translation>Choisis ton signe</translation>
    </message>
    <message>
        <source>Waiting for a throw…</source>
        <translation>En attente d’un coup…</translation>
    </message>
</context>
<context>
    <name>RpsLobby</name>
    <message>
        <source>Play against</source>
        <translation>Jouer contre</translation>
    </message>
</context>
<context>
    <name>RpsPage</name>
    <message>
        <source>Scissors…</source>
        <translation>Ciseaux…</translation>
    </message>
    <message>
        <source>Paper…</source>
        <translation>Feuille…</translation>
    </message>
    <message>
        <source>Rock…</source>
        <translation>Pierre…</translation>
    </message>
    <message numerus="yes">
        <source>First to %n win(s)</source>
        <translation>
            <numerusform>%n manche gagnante</numerusform>
            <numerusform>%n manches gagnantes</numerusform>
        </translation>
    </message>
    <message>
        <source>Hand over to %1</source>
        <translation>Passe l’appareil à %1</translation>
    </message>
    <message>
        <source>%1, throw in secret</source>
        <translation>%1, choisis en secret</translation>
    </message>
    <message>
        <source>Make your throw</source>
        <translation>Choisis ton signe</translation>
    </message>
    <message>
        <source>Rematch</source>
        <translation>Revanche</translation>
    </message>
    <message>
        <source>ready</source>
        <translation>a choisi</translation>
    </message>
    <message>
        <source>keys %1</source>
        <translation>touches %1</translation>
    </message>
    <message>
        <source>I’m ready</source>
        <translation>C’est à moi</translation>
    </message>
    <message>
        <source>ASD</source>
        <extracomment>Three keys in a row, for the left hand.</extracomment>
        <translation>QSD</translation>
    </message>
    <message>
        <source>Matches won: %1–%2</source>
        <translation>Parties gagnées : %1–%2</translation>
    </message>
    <message>
        <source>You threw rock.</source>
        <translation>Tu as choisi la pierre.</translation>
    </message>
    <message>
        <source>You threw paper.</source>
        <translation>Tu as choisi la feuille.</translation>
    </message>
    <message>
        <source>You threw scissors.</source>
        <translation>Tu as choisi les ciseaux.</translation>
    </message>
</context>
<context>
    <name>SceneForm</name>
    <message>
        <source>Story</source>
        <translation>Histoire</translation>
    </message>
    <message>
        <source>Picture</source>
        <translation>Image</translation>
    </message>
    <message>
        <source>Choices</source>
        <translation>Choix</translation>
    </message>
    <message>
        <source>Add a choice</source>
        <translation>Ajouter un choix</translation>
    </message>
    <message>
        <source>The story ends here</source>
        <translation>L’histoire finit ici</translation>
    </message>
    <message>
        <source>What this ending is called</source>
        <translation>Le nom de cette fin</translation>
    </message>
    <message>
        <source>Counts as a defeat</source>
        <translation>Compte comme une défaite</translation>
    </message>
</context>
<context>
    <name>SceneMap</name>
    <message>
        <source>Ending: %1</source>
        <translation>Fin : %1</translation>
    </message>
    <message>
        <source>Scene: %1</source>
        <translation>Scène : %1</translation>
    </message>
</context>
<context>
    <name>SceneView</name>
    <message>
        <source>Continue</source>
        <translation>Continuer</translation>
    </message>
    <message>
        <source>You have: %1</source>
        <translation>Tu as : %1</translation>
    </message>
</context>
<context>
    <name>ScoreNameSheet</name>
    <message>
        <source>The best today!</source>
        <translation>Record du jour&#xa0;!</translation>
    </message>
    <message>
        <source>Number %1 today!</source>
        <translation>Numéro %1 du jour&#xa0;!</translation>
    </message>
    <message>
        <source>Type a name for the board, or keep this one.</source>
        <translation>Tape un nom pour le classement, ou garde celui-ci.</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nom</translation>
    </message>
    <message>
        <source>Suggest another</source>
        <translation>Un autre nom</translation>
    </message>
    <message>
        <source>No thanks</source>
        <translation>Non merci</translation>
    </message>
    <message>
        <source>Put it on the board</source>
        <translation>Entrer au classement</translation>
    </message>
    <message>
        <source>Type your initials for the board, or keep this name.</source>
        <translation>Tape tes initiales pour le classement, ou garde ce nom.</translation>
    </message>
    <message>
        <source>Initials</source>
        <translation>Initiales</translation>
    </message>
</context>
<context>
    <name>ScorePlaces</name>
    <message>
        <source>Wins in this room</source>
        <translation>Victoires dans ce salon</translation>
    </message>
    <message>
        <source>Today’s top 10</source>
        <translation>Top 10 du jour</translation>
    </message>
    <message>
        <source>Top 10 by points</source>
        <translation>Top 10 aux points</translation>
    </message>
    <message>
        <source>Top 10</source>
        <translation>Top 10</translation>
    </message>
    <message>
        <source>Only games with the usual options count for the top 10.</source>
        <translation>Seules les parties aux options habituelles comptent pour le top 10.</translation>
    </message>
    <message>
        <source>This was practice, so it does not count for the top 10.</source>
        <translation>C’était un entraînement : il ne compte pas pour le top 10.</translation>
    </message>
</context>
<context>
    <name>ScoreSheet</name>
    <message>
        <source>Play again</source>
        <translation>Rejouer</translation>
    </message>
    <message>
        <source>New best score!</source>
        <translation>Nouveau meilleur score&#xa0;!</translation>
    </message>
    <message>
        <source>New best time and score!</source>
        <translation>Records de temps et de score&#xa0;!</translation>
    </message>
    <message>
        <source>New best time!</source>
        <translation>Nouveau meilleur temps&#xa0;!</translation>
    </message>
    <message>
        <source>Ready for more: %1</source>
        <translation>OK pour rejouer&#xa0;: %1</translation>
    </message>
    <message>
        <source>Save under my name</source>
        <translation>Enregistrer sous mon nom</translation>
    </message>
    <message>
        <source>Waiting for the others…</source>
        <translation>On attend les autres…</translation>
    </message>
    <message>
        <source>Rematch</source>
        <translation>Revanche</translation>
    </message>
    <message>
        <source>Chat (%1)</source>
        <translation>Tchat (%1)</translation>
    </message>
    <message>
        <source>Chat</source>
        <translation>Tchat</translation>
    </message>
    <message>
        <source>Back to the room</source>
        <translation>Retour au salon</translation>
    </message>
    <message>
        <source>Leaderboard</source>
        <translation>Classement</translation>
    </message>
    <message>
        <source>Stats</source>
        <translation>Stats</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>Accueil</translation>
    </message>
    <message>
        <source>Someone has left, so a rematch needs another player.</source>
        <translation>Quelqu’un est parti : il manque une personne pour la revanche.</translation>
    </message>
    <message>
        <source>Back to the editor</source>
        <translation>Retour à l’éditeur</translation>
    </message>
    <message>
        <source>Look at them again</source>
        <translation>Les revoir</translation>
    </message>
    <message>
        <source>Let %1 play</source>
        <translation>Laisser jouer %1</translation>
    </message>
</context>
<context>
    <name>ScoresPage</name>
    <message>
        <source>Scores</source>
        <translation>Scores</translation>
    </message>
    <message>
        <source>Remove this score of %1?</source>
        <translation>Retirer ce score (%1)&#xa0;?</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Retirer</translation>
    </message>
    <message>
        <source>Clear this board</source>
        <translation>Vider ce classement</translation>
    </message>
    <message>
        <source>Remove every score from %1, for all time?</source>
        <translation>Retirer tous les scores de «&#xa0;%1&#xa0;», depuis le début&#xa0;?</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>Vider</translation>
    </message>
    <message>
        <source>Initials</source>
        <translation>Initiales</translation>
    </message>
    <message>
        <source>Full names</source>
        <translation>Noms complets</translation>
    </message>
    <message>
        <source>No scores</source>
        <translation>Pas de scores</translation>
    </message>
    <message numerus="yes">
        <source>New names stay for %n day(s)</source>
        <translation>
            <numerusform>Les nouveaux noms restent %n jour</numerusform>
            <numerusform>Les nouveaux noms restent %n jours</numerusform>
        </translation>
    </message>
    <message>
        <source>Fewer days</source>
        <translation>Moins de jours</translation>
    </message>
    <message>
        <source>More days</source>
        <translation>Plus de jours</translation>
    </message>
</context>
<context>
    <name>Seal</name>
    <message>
        <source>The Seal of Approval!</source>
        <translation>Le Sceau d’honneur&#xa0;!</translation>
    </message>
    <message>
        <source>Go on</source>
        <translation>Continuer</translation>
    </message>
    <message>
        <source>Finish</source>
        <translation>Terminer</translation>
    </message>
    <message>
        <source>Well spotted!</source>
        <translation>Bien vu&#xa0;!</translation>
    </message>
    <message>
        <source>Twenty right in %1. Finish now, or go on through the whole pack: wrong guesses can no longer cost you the win.</source>
        <translation>Vingt bonnes réponses en %1. Arrête-toi là, ou continue avec tout le pack&#xa0;: les erreurs ne peuvent plus te coûter la victoire.</translation>
    </message>
</context>
<context>
    <name>SeatPicker</name>
    <message>
        <source>Whoever joins</source>
        <translation>Qui voudra</translation>
    </message>
    <message>
        <source>Player %1 (whoever joins)</source>
        <translation>Joueur %1 (qui voudra)</translation>
    </message>
    <message>
        <source>Player %1 (on this screen)</source>
        <translation>Joueur %1 (sur cet écran)</translation>
    </message>
    <message>
        <source>Previous choice for player %1</source>
        <translation>Choix précédent pour joueur %1</translation>
    </message>
    <message>
        <source>Next choice for player %1</source>
        <translation>Choix suivant pour joueur %1</translation>
    </message>
    <message>
        <source>Add player</source>
        <translation>Ajouter</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Retirer</translation>
    </message>
    <message>
        <source>Player %1</source>
        <translation>Joueur %1</translation>
    </message>
</context>
<context>
    <name>ServerPage</name>
    <message>
        <source>Your account</source>
        <translation>Ton compte</translation>
    </message>
    <message>
        <source>Sign in</source>
        <translation>Se connecter</translation>
    </message>
    <message>
        <source>Server</source>
        <translation>Serveur</translation>
    </message>
    <message>
        <source>A server lets you play with people who are far away, and keeps your games for all your devices. Anyone can run one.</source>
        <translation>Un serveur permet de jouer à distance et garde tes parties pour tous tes appareils. Tout le monde peut en héberger un.</translation>
    </message>
    <message>
        <source>Server’s address</source>
        <translation>Adresse du serveur</translation>
    </message>
    <message>
        <source>Connect</source>
        <translation>Connecter</translation>
    </message>
    <message>
        <source>Rooms need no account. With one, your games are kept, and count for the leaderboards.</source>
        <translation>Pas besoin de compte pour les salons. Avec un compte, tes parties sont conservées et entrent aux classements.</translation>
    </message>
    <message>
        <source>Password</source>
        <translation>Mot de passe</translation>
    </message>
    <message>
        <source>Make an account</source>
        <translation>Créer un compte</translation>
    </message>
    <message>
        <source>Signed in as %1. Other players see only this name:</source>
        <translation>Ton compte&#xa0;: %1. Les autres ne voient que ce nom&#xa0;:</translation>
    </message>
    <message>
        <source>Display name</source>
        <translation>Pseudo</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Enregistrer</translation>
    </message>
    <message>
        <source>My stats</source>
        <translation>Mes stats</translation>
    </message>
    <message>
        <source>Sign out</source>
        <translation>Se déconnecter</translation>
    </message>
    <message>
        <source>Change password</source>
        <translation>Changer de mot de passe</translation>
    </message>
    <message>
        <source>Delete my account</source>
        <translation>Supprimer mon compte</translation>
    </message>
    <message>
        <source>Stop using this server</source>
        <translation>Ne plus utiliser ce serveur</translation>
    </message>
</context>
<context>
    <name>SettingsPage</name>
    <message>
        <source>Settings</source>
        <translation>Réglages</translation>
    </message>
    <message>
        <source>The device’s language</source>
        <translation>Langue de l’appareil</translation>
    </message>
    <message>
        <source>Previous language</source>
        <translation>Langue précédente</translation>
    </message>
    <message>
        <source>Next language</source>
        <translation>Langue suivante</translation>
    </message>
    <message>
        <source>Mute</source>
        <translation>Couper le son</translation>
    </message>
    <message>
        <source>Full screen</source>
        <translation>Plein écran</translation>
    </message>
    <message>
        <source>Kiosk PIN</source>
        <translation>PIN de la borne</translation>
    </message>
    <message>
        <source>About</source>
        <translation>À propos</translation>
    </message>
    <message>
        <source>For %1</source>
        <translation>Pour %1</translation>
    </message>
    <message>
        <source>For everyone on this device</source>
        <translation>Pour tout le monde sur cet appareil</translation>
    </message>
    <message>
        <source>Grown-ups’ lock</source>
        <translation>Verrou parental</translation>
    </message>
    <message>
        <source>For grown-ups</source>
        <translation>Pour les adultes</translation>
    </message>
    <message>
        <source>Easier to see and play</source>
        <translation>Mieux voir, mieux jouer</translation>
    </message>
</context>
<context>
    <name>SignInPage</name>
    <message>
        <source>Set off</source>
        <translation>En route</translation>
    </message>
    <message>
        <source>Your name</source>
        <translation>Ton nom</translation>
    </message>
    <message>
        <source>Choose an avatar</source>
        <translation>Choisis un avatar</translation>
    </message>
    <message>
        <source>Adventurer’s name</source>
        <translation>Nom du personnage</translation>
    </message>
    <message>
        <source>Your class</source>
        <translation>Ta classe</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>Quests: %1</source>
        <translation>Quêtes&#xa0;: %1</translation>
    </message>
    <message>
        <source>Endings found: %1</source>
        <translation>Fins trouvées&#xa0;: %1</translation>
    </message>
</context>
<context>
    <name>SignUpPage</name>
    <message>
        <source>Make an account</source>
        <translation>Créer un compte</translation>
    </message>
    <message>
        <source>Other players see your name, and never your email. Leave the name empty to be given one.</source>
        <translation>Les autres voient ton nom, jamais ton e-mail. Laisse le nom vide pour en recevoir un.</translation>
    </message>
    <message>
        <source>Display name</source>
        <translation>Pseudo</translation>
    </message>
    <message>
        <source>Password</source>
        <translation>Mot de passe</translation>
    </message>
    <message>
        <source>Password again</source>
        <translation>Confirme le mot de passe</translation>
    </message>
    <message>
        <source>Sign up</source>
        <translation>S’inscrire</translation>
    </message>
    <message>
        <source>The password needs at least 8 characters.</source>
        <translation>Le mot de passe doit compter au moins 8 caractères.</translation>
    </message>
</context>
<context>
    <name>SmallBoard</name>
    <message>
        <source>free</source>
        <translation>libre</translation>
    </message>
    <message>
        <source>out of play</source>
        <translation>hors jeu</translation>
    </message>
</context>
<context>
    <name>SourceChoice</name>
    <message>
        <source>This device</source>
        <translation>Cet appareil</translation>
    </message>
    <message>
        <source>On the server</source>
        <translation>Sur le serveur</translation>
    </message>
    <message>
        <source>Sign in</source>
        <translation>Se connecter</translation>
    </message>
</context>
<context>
    <name>SpeechPage</name>
    <message>
        <source>Sound and languages</source>
        <translation>Son et langues</translation>
    </message>
    <message>
        <source>Languages</source>
        <translation>Langues</translation>
    </message>
    <message>
        <source>Each visit starts in</source>
        <translation>Chaque visite commence en</translation>
    </message>
</context>
<context>
    <name>StaffPage</name>
    <message>
        <source>Staff area</source>
        <translation>Espace équipe</translation>
    </message>
    <message>
        <source>Parlour %1</source>
        <translation>Parlour %1</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>Jeux</translation>
    </message>
    <message>
        <source>Which games, modes and packs are offered</source>
        <translation>Les jeux, modes et packs proposés</translation>
    </message>
    <message>
        <source>Look</source>
        <translation>Apparence</translation>
    </message>
    <message>
        <source>Times</source>
        <translation>Horaires</translation>
    </message>
    <message>
        <source>Idle times and opening hours</source>
        <translation>Délais d’inactivité et heures d’ouverture</translation>
    </message>
    <message>
        <source>Sound and languages</source>
        <translation>Son et langues</translation>
    </message>
    <message>
        <source>Scores</source>
        <translation>Scores</translation>
    </message>
    <message>
        <source>Usage</source>
        <translation>Utilisation</translation>
    </message>
    <message>
        <source>Packs and set-up</source>
        <translation>Packs et config</translation>
    </message>
    <message>
        <source>To and from a folder or USB stick</source>
        <translation>Depuis ou vers un dossier ou une clé USB</translation>
    </message>
    <message>
        <source>Server</source>
        <translation>Serveur</translation>
    </message>
    <message>
        <source>Share packs and boards with other kiosks</source>
        <translation>Partager packs et classements entre bornes</translation>
    </message>
    <message>
        <source>Kiosk PIN</source>
        <translation>PIN de la borne</translation>
    </message>
    <message>
        <source>Choose another</source>
        <translation>En choisir un autre</translation>
    </message>
    <message>
        <source>Exit Parlour</source>
        <translation>Quitter Parlour</translation>
    </message>
    <message>
        <source>Stop the kiosk? It starts again when the device is next switched on.</source>
        <translation>Arrêter la borne&#xa0;? Elle redémarrera au prochain allumage de l’appareil.</translation>
    </message>
    <message>
        <source>Exit</source>
        <translation>Quitter</translation>
    </message>
    <message>
        <source>Home page</source>
        <translation>Page d’accueil</translation>
    </message>
    <message>
        <source>Tiles that start a game at a touch</source>
        <translation>Des tuiles qui lancent un jeu d’un geste</translation>
    </message>
    <message>
        <source>Studio</source>
        <translation>Studio</translation>
    </message>
    <message>
        <source>Make, translate, update and remove packs</source>
        <translation>Créer, traduire, mettre à jour et retirer des packs</translation>
    </message>
    <message>
        <source>Your welcome, pictures, logo and colours</source>
        <translation>Ton message, tes images, ton logo et tes couleurs</translation>
    </message>
    <message>
        <source>Names on the boards, and removing them</source>
        <translation>Les noms des classements, et leur retrait</translation>
    </message>
    <message>
        <source>Visits, plays, languages and objects</source>
        <translation>Visites, parties, langues et objets</translation>
    </message>
</context>
<context>
    <name>Stars</name>
    <message>
        <source>Stars: %1 of 3</source>
        <translation>Étoiles&#xa0;: %1 sur 3</translation>
    </message>
</context>
<context>
    <name>StatForm</name>
    <message>
        <source>Name</source>
        <translation>Nom</translation>
    </message>
    <message>
        <source>Starts at</source>
        <translation>Commence à</translation>
    </message>
    <message>
        <source>Points for each</source>
        <translation>Points par unité</translation>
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
        <translation>sans limite</translation>
    </message>
    <message>
        <source>Picture</source>
        <translation>Image</translation>
    </message>
    <message>
        <source>Show what each choice costs</source>
        <translation>Montrer ce que coûte chaque choix</translation>
    </message>
    <message>
        <source>Warn when it is down to</source>
        <translation>Avertir quand il n’en reste que</translation>
    </message>
    <message>
        <source>never</source>
        <translation>jamais</translation>
    </message>
    <message>
        <source>The warning</source>
        <translation>L’avertissement</translation>
    </message>
</context>
<context>
    <name>StatsPage</name>
    <message>
        <source>My games</source>
        <translation>Mes parties</translation>
    </message>
    <message>
        <source>All games</source>
        <translation>Tous les jeux</translation>
    </message>
    <message>
        <source>Previous game</source>
        <translation>Jeu précédent</translation>
    </message>
    <message>
        <source>Next game</source>
        <translation>Jeu suivant</translation>
    </message>
    <message>
        <source>played</source>
        <translation>parties</translation>
    </message>
    <message>
        <source>won</source>
        <translation>victoires</translation>
    </message>
    <message>
        <source>best streak</source>
        <translation>série record</translation>
    </message>
    <message>
        <source>Finish a game, and your progress will show here.</source>
        <translation>Termine une partie, et tes progrès s’afficheront ici.</translation>
    </message>
    <message>
        <source>Latest scores: %1</source>
        <translation>Derniers scores&#xa0;: %1</translation>
    </message>
    <message>
        <source>Games won, by day</source>
        <translation>Victoires par jour</translation>
    </message>
    <message>
        <source>By opponent</source>
        <translation>Par adversaire</translation>
    </message>
    <message>
        <source>By game</source>
        <translation>Par jeu</translation>
    </message>
    <message>
        <source>Personal bests</source>
        <translation>Records perso</translation>
    </message>
    <message>
        <source>score %1</source>
        <translation>score %1</translation>
    </message>
    <message>
        <source>Stats</source>
        <translation>Attributs</translation>
    </message>
    <message>
        <source>You have won %1 in a row!</source>
        <translation>Tu as gagné %1 fois de suite&#xa0;!</translation>
    </message>
    <message>
        <source>You are at your best in %1</source>
        <translation>Ton point fort&#xa0;: %1</translation>
    </message>
    <message numerus="yes">
        <source>You have won %n game(s)</source>
        <translation>
            <numerusform>Tu as gagné %n partie</numerusform>
            <numerusform>Tu as gagné %n parties</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You have played %n game(s) to the end</source>
        <translation>
            <numerusform>Tu as joué %n partie jusqu’au bout</numerusform>
            <numerusform>Tu as joué %n parties jusqu’au bout</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 drawn</source>
        <translation>nulles&#xa0;: %1</translation>
    </message>
</context>
<context>
    <name>StillThereSheet</name>
    <message>
        <source>Still there?</source>
        <translation>Toujours là&#xa0;?</translation>
    </message>
    <message>
        <source>The staff area is about to lock.</source>
        <translation>L’espace équipe va se verrouiller.</translation>
    </message>
    <message>
        <source>The table is about to be cleared for the next visitor.</source>
        <translation>La table va être débarrassée pour la personne suivante.</translation>
    </message>
    <message>
        <source>I’m still here</source>
        <translation>Je suis là</translation>
    </message>
    <message>
        <source>Start afresh</source>
        <translation>Repartir à zéro</translation>
    </message>
</context>
<context>
    <name>StoryCard</name>
    <message>
        <source>Where to next?</source>
        <translation>Où aller ensuite&#xa0;?</translation>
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
        <translation>Importer</translation>
    </message>
    <message>
        <source>Make a game of your own photos, words or story. Or drop a folder, a spreadsheet or a .parlour file on this window.</source>
        <translation>Crée un jeu avec tes photos, tes mots ou ton histoire. Ou dépose un dossier, un tableau ou un fichier .parlour sur cette fenêtre.</translation>
    </message>
    <message>
        <source>Your packs</source>
        <translation>Tes packs</translation>
    </message>
    <message>
        <source>Built in, to copy</source>
        <translation>Intégrés, à copier</translation>
    </message>
    <message>
        <source>Paste a list</source>
        <translation>Coller une liste</translation>
    </message>
</context>
<context>
    <name>StudioSheets</name>
    <message>
        <source>Cancel</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>Skipped</source>
        <translation>Ignoré</translation>
    </message>
    <message>
        <source>Guessed</source>
        <translation>Deviné</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>OK</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>Modifier</translation>
    </message>
    <message>
        <source>Name the photos</source>
        <translation>Nommer les photos</translation>
    </message>
    <message>
        <source>Mark the chins</source>
        <translation>Marquer les mentons</translation>
    </message>
</context>
<context>
    <name>SystemPicker</name>
    <message>
        <source>From Photos</source>
        <translation>Depuis Photos</translation>
    </message>
    <message>
        <source>From Files</source>
        <translation>Depuis Fichiers</translation>
    </message>
</context>
<context>
    <name>TeamStrip</name>
    <message>
        <source>Your team: %1</source>
        <translation>Ton équipe&#xa0;: %1</translation>
    </message>
    <message>
        <source>Place %1</source>
        <translation>Rang %1</translation>
    </message>
</context>
<context>
    <name>ThrowButtons</name>
    <message>
        <source>Rock</source>
        <translation>Pierre</translation>
    </message>
    <message>
        <source>Paper</source>
        <translation>Feuille</translation>
    </message>
    <message>
        <source>Scissors</source>
        <translation>Ciseaux</translation>
    </message>
</context>
<context>
    <name>TicTacToeInfo</name>
    <message>
        <source>Tic-tac-toe</source>
        <translation>Morpion</translation>
    </message>
    <message>
        <source>Three in a row, or nine boards at once</source>
        <translation>Trois à la suite, ou neuf grilles à la fois</translation>
    </message>
    <message>
        <source>Easy bot</source>
        <translation>Bot facile</translation>
    </message>
    <message>
        <source>Medium bot</source>
        <translation>Bot moyen</translation>
    </message>
    <message>
        <source>Perfect bot</source>
        <translation>Bot parfait</translation>
    </message>
    <message>
        <source>Search bot</source>
        <translation>Bot stratège</translation>
    </message>
    <message>
        <source>Classic</source>
        <translation>Classique</translation>
    </message>
    <message>
        <source>Ultimate</source>
        <translation>Ultime</translation>
    </message>
    <message>
        <source>X and O take turns to mark a square. Three in a row, across, down or corner to corner, wins. Play again swaps who starts.</source>
        <translation>X et O marquent une case à tour de rôle. Trois à la suite, en ligne, en colonne ou en diagonale, et c’est gagné. Avec «&#xa0;Rejouer&#xa0;», l’autre camp commence.</translation>
    </message>
    <message>
        <source>Ultimate has nine small boards. Three in a row takes a board, and three boards in a row win the game.</source>
        <translation>Le mode Ultime a neuf petites grilles. Aligne trois cases pour prendre une grille, et trois grilles pour gagner la partie.</translation>
    </message>
    <message>
        <source>There is a twist: the square that you choose sends your opponent to the board in the same position. If that board is finished, they may play in any.</source>
        <translation>Mais attention&#xa0;: la case que tu choisis envoie ton adversaire dans la grille située au même endroit. Si elle est terminée, ton adversaire joue où bon lui semble.</translation>
    </message>
    <message>
        <source>Knock-out</source>
        <translation>Tournoi</translation>
    </message>
</context>
<context>
    <name>TicTacToeKnockoutInfo</name>
    <message>
        <source>Tic-tac-toe knock-out</source>
        <translation>Tournoi de morpion</translation>
    </message>
    <message>
        <source>The whole room plays, until one is left</source>
        <translation>Tout le monde joue, jusqu’au dernier</translation>
    </message>
    <message>
        <source>Everyone is paired with someone, and the winners go on to the next round. If the numbers are uneven, some start with no opponent.</source>
        <translation>Chacun a un adversaire, et les gagnants passent au tour suivant. Si le compte ne tombe pas juste, certains commencent sans adversaire.</translation>
    </message>
    <message>
        <source>You have 30 seconds for each move. Those who are out watch the final.</source>
        <translation>Tu as 30 secondes par coup. Les éliminés regardent la finale.</translation>
    </message>
    <message>
        <source>A draw is played again, and the other player starts. After a second draw, the one who took less time to move goes through.</source>
        <translation>Un match nul est rejoué, et l’autre commence. Après un second nul, celui qui a mis le moins de temps passe.</translation>
    </message>
</context>
<context>
    <name>TicTacToeKnockoutPage</name>
    <message>
        <source>Your turn (%1)</source>
        <translation>À toi (%1)</translation>
    </message>
    <message>
        <source>%1’s turn (%2)</source>
        <translation>%1 joue (%2)</translation>
    </message>
</context>
<context>
    <name>TicTacToeLobby</name>
    <message>
        <source>Nine boards. Your move picks the board that your opponent must play in.</source>
        <translation>Neuf grilles. Ton coup désigne celle où ton adversaire doit jouer.</translation>
    </message>
    <message>
        <source>Three in a row on one board.</source>
        <translation>Trois à la suite sur une grille.</translation>
    </message>
    <message>
        <source>Play against</source>
        <translation>Jouer contre</translation>
    </message>
</context>
<context>
    <name>TicTacToePage</name>
    <message>
        <source>Your turn (%1)</source>
        <translation>À toi (%1)</translation>
    </message>
    <message>
        <source>%1’s turn (%2)</source>
        <translation>%1 joue (%2)</translation>
    </message>
    <message>
        <source>Games won so far</source>
        <translation>Parties gagnées jusqu’ici</translation>
    </message>
    <message>
        <source>plays %1</source>
        <translation>joue %1</translation>
    </message>
</context>
<context>
    <name>TilePage</name>
    <message>
        <source>Tile</source>
        <translation>Tuile</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Retirer</translation>
    </message>
    <message>
        <source>Remove this tile? Its pack stays.</source>
        <translation>Retirer cette tuile&#xa0;? Son pack reste.</translation>
    </message>
    <message>
        <source>Remove it</source>
        <translation>La retirer</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>Titre</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>Jeu</translation>
    </message>
    <message>
        <source>Pack</source>
        <translation>Pack</translation>
    </message>
    <message>
        <source>Play against</source>
        <translation>Jouer contre</translation>
    </message>
    <message>
        <source>Another visitor</source>
        <translation>Un autre visiteur</translation>
    </message>
    <message>
        <source>Picture</source>
        <translation>Image</translation>
    </message>
    <message>
        <source>Picture %1</source>
        <translation>Image %1</translation>
    </message>
    <message>
        <source>Choose a picture</source>
        <translation>Choisir une image</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>Automatique</translation>
    </message>
</context>
<context>
    <name>TileSetting</name>
    <message>
        <source>Previous choice for %1</source>
        <translation>%1, précédent</translation>
    </message>
    <message>
        <source>Next choice for %1</source>
        <translation>%1, suivant</translation>
    </message>
</context>
<context>
    <name>TilesPage</name>
    <message>
        <source>Home page</source>
        <translation>Page d’accueil</translation>
    </message>
    <message>
        <source>With no tiles, visitors choose a game, and then its pack and options. A tile starts a game at one touch.</source>
        <translation>Sans tuiles, les visiteurs choisissent un jeu, puis son pack et ses options. Une tuile lance un jeu d’un seul geste.</translation>
    </message>
    <message>
        <source>With one tile, its game starts as soon as a visitor touches the screen.</source>
        <translation>Avec une seule tuile, son jeu démarre dès qu’un visiteur touche l’écran.</translation>
    </message>
    <message>
        <source>Visitors see these tiles, and no other game or pack.</source>
        <translation>Les visiteurs voient ces tuiles, et aucun autre jeu ni pack.</translation>
    </message>
    <message>
        <source>Hidden, as its pack has gone</source>
        <translation>Masquée, car son pack a disparu</translation>
    </message>
    <message>
        <source>Move %1 up</source>
        <translation>Monter %1</translation>
    </message>
    <message>
        <source>Add a tile</source>
        <translation>Ajouter une tuile</translation>
    </message>
</context>
<context>
    <name>TimesPage</name>
    <message>
        <source>Times</source>
        <translation>Horaires</translation>
    </message>
    <message>
        <source>Ask “Still there?” after</source>
        <translation>Demander «&#xa0;Toujours là&#xa0;?&#xa0;» après</translation>
    </message>
    <message>
        <source>%1 in a game</source>
        <translation>%1 en partie</translation>
    </message>
    <message>
        <source>Sooner in a game</source>
        <translation>Plus tôt en partie</translation>
    </message>
    <message>
        <source>Later in a game</source>
        <translation>Plus tard en partie</translation>
    </message>
    <message>
        <source>%1 while someone is reading</source>
        <translation>%1 sur une page à lire</translation>
    </message>
    <message>
        <source>Sooner while reading</source>
        <translation>Plus tôt sur une page à lire</translation>
    </message>
    <message>
        <source>Later while reading</source>
        <translation>Plus tard sur une page à lire</translation>
    </message>
    <message>
        <source>Opening hours</source>
        <translation>Heures d’ouverture</translation>
    </message>
    <message>
        <source>Outside them the screen is dark and silent</source>
        <translation>En dehors, l’écran reste noir et muet</translation>
    </message>
    <message>
        <source>Open earlier on %1</source>
        <translation>Ouvrir plus tôt le %1</translation>
    </message>
    <message>
        <source>Open later on %1</source>
        <translation>Ouvrir plus tard le %1</translation>
    </message>
    <message>
        <source>Close earlier on %1</source>
        <translation>Fermer plus tôt le %1</translation>
    </message>
    <message>
        <source>Close later on %1</source>
        <translation>Fermer plus tard le %1</translation>
    </message>
</context>
<context>
    <name>TogetherPage</name>
    <message>
        <source>Type a name first.</source>
        <translation>Tape d’abord un nom.</translation>
    </message>
    <message>
        <source>Play together</source>
        <translation>Jouer ensemble</translation>
    </message>
    <message>
        <source>Sign in</source>
        <translation>Se connecter</translation>
    </message>
    <message>
        <source>Server</source>
        <translation>Serveur</translation>
    </message>
    <message>
        <source>Server and account</source>
        <translation>Serveur et compte</translation>
    </message>
    <message>
        <source>Your name</source>
        <translation>Ton nom</translation>
    </message>
    <message>
        <source>Type your name, and press Join.</source>
        <translation>Saisis ton nom, puis appuie sur « Rejoindre ».</translation>
    </message>
</context>
<context>
    <name>TopTen</name>
    <message>
        <source>No scores here yet.</source>
        <translation>Pas encore de score ici.</translation>
    </message>
    <message>
        <source>Remove %1</source>
        <translation>Retirer %1</translation>
    </message>
</context>
<context>
    <name>TransferPage</name>
    <message>
        <source>Packs and set-up</source>
        <translation>Packs et config</translation>
    </message>
    <message>
        <source>Import packs</source>
        <translation>Importer des packs</translation>
    </message>
    <message>
        <source>One .parlour file, or all in a folder</source>
        <translation>Un fichier .parlour, ou tous ceux d’un dossier</translation>
    </message>
    <message>
        <source>Use this whole folder</source>
        <translation>Utiliser tout ce dossier</translation>
    </message>
    <message>
        <source>Export the set-up</source>
        <translation>Exporter la config</translation>
    </message>
    <message>
        <source>Settings and packs, as one file</source>
        <translation>Réglages et packs, en un seul fichier</translation>
    </message>
    <message>
        <source>Import a set-up</source>
        <translation>Importer une config</translation>
    </message>
    <message>
        <source>From another kiosk</source>
        <translation>D’une autre borne</translation>
    </message>
    <message>
        <source>Replace this kiosk’s settings? Its packs, scores and PIN stay.</source>
        <translation>Remplacer les réglages de cette borne&#xa0;? Ses packs, ses scores et son PIN restent.</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Remplacer</translation>
    </message>
    <message>
        <source>A set-up file holds the venue’s key if the kiosk is enrolled, so keep it safe. It never holds the PIN, scores or usage.</source>
        <translation>Si la borne est inscrite, le fichier de config contient la clé du lieu&#xa0;: garde-le à l’abri. Il ne contient jamais le PIN, les scores ni les données d’utilisation.</translation>
    </message>
</context>
<context>
    <name>TranslationList</name>
    <message>
        <source>Save as a sheet</source>
        <translation>Enregistrer en tableau</translation>
    </message>
    <message>
        <source>Read a sheet</source>
        <translation>Lire un tableau</translation>
    </message>
    <message>
        <source>Translated: %1 of %2. The rest stays in the first language.</source>
        <translation>Traduits&#xa0;: %1 sur %2. Le reste ne change pas.</translation>
    </message>
</context>
<context>
    <name>TranslationsPage</name>
    <message>
        <source>Translations</source>
        <translation>Traductions</translation>
    </message>
</context>
<context>
    <name>TwinSheet</name>
    <message>
        <source>You already have “%1”</source>
        <translation>Tu as déjà « %1 »</translation>
    </message>
    <message>
        <source>Updating it replaces what is in it, and any changes that you made in the Studio are lost. Scores and saved games are kept.</source>
        <translation>La mise à jour remplace son contenu, y compris tes changements dans le Studio. Les scores et les parties enregistrées restent.</translation>
    </message>
    <message>
        <source>Update it</source>
        <translation>Mettre à jour</translation>
    </message>
    <message>
        <source>Keep both</source>
        <translation>Garder les deux</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annuler</translation>
    </message>
</context>
<context>
    <name>TypedAnswer</name>
    <message>
        <source>Type a number</source>
        <translation>Écris un nombre</translation>
    </message>
    <message>
        <source>Type your answer</source>
        <translation>Écris ta réponse</translation>
    </message>
    <message>
        <source>Send</source>
        <translation>Envoyer</translation>
    </message>
    <message>
        <source>Your answer: %1</source>
        <translation>Ta réponse : %1</translation>
    </message>
    <message>
        <source>Type your answer on your phone.</source>
        <translation>Écris ta réponse sur ton téléphone.</translation>
    </message>
</context>
<context>
    <name>UltimateBoard</name>
    <message>
        <source>Zoom to board %1, in play</source>
        <translation>Zoomer sur la grille %1, en jeu</translation>
    </message>
    <message>
        <source>Zoom to board %1</source>
        <translation>Zoomer sur la grille %1</translation>
    </message>
</context>
<context>
    <name>UsageChart</name>
    <message>
        <source>%1. Plays: %2. Played to the end: %3. Minutes: %4.</source>
        <translation>%1. Parties&#xa0;: %2. Terminées&#xa0;: %3. Minutes&#xa0;: %4.</translation>
    </message>
</context>
<context>
    <name>UsagePage</name>
    <message>
        <source>d MMM</source>
        <translation>d MMM</translation>
    </message>
    <message>
        <source>Usage</source>
        <translation>Utilisation</translation>
    </message>
    <message>
        <source>Save as CSV</source>
        <translation>Exporter en CSV</translation>
    </message>
    <message>
        <source>Today</source>
        <translation>Aujourd’hui</translation>
    </message>
    <message>
        <source>7 days</source>
        <translation>7 jours</translation>
    </message>
    <message>
        <source>30 days</source>
        <translation>30 jours</translation>
    </message>
    <message>
        <source>By day</source>
        <translation>Par jour</translation>
    </message>
    <message>
        <source>By hour</source>
        <translation>Par heure</translation>
    </message>
    <message>
        <source>By game</source>
        <translation>Par jeu</translation>
    </message>
    <message>
        <source>All games</source>
        <translation>Tous les jeux</translation>
    </message>
    <message>
        <source>Previous game</source>
        <translation>Jeu précédent</translation>
    </message>
    <message>
        <source>Next game</source>
        <translation>Jeu suivant</translation>
    </message>
    <message numerus="yes">
        <source>played to the end</source>
        <translation>
            <numerusform>terminée</numerusform>
            <numerusform>terminées</numerusform>
        </translation>
    </message>
    <message>
        <source>The solid part of a bar was played to the end. Nothing here says who played.</source>
        <translation>La zone pleine d’une barre montre les parties terminées. Rien ici ne dit qui a joué.</translation>
    </message>
    <message numerus="yes">
        <source>play(s)</source>
        <translation>
            <numerusform>partie</numerusform>
            <numerusform>parties</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>minute(s)</source>
        <translation>
            <numerusform>minute</numerusform>
            <numerusform>minutes</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>visit(s)</source>
        <translation>
            <numerusform>visite</numerusform>
            <numerusform>visites</numerusform>
        </translation>
    </message>
    <message>
        <source>Visits by language</source>
        <translation>Visites par langue</translation>
    </message>
    <message>
        <source>Plays by pack</source>
        <translation>Parties par pack</translation>
    </message>
    <message>
        <source>Most opened</source>
        <translation>Les plus ouverts</translation>
    </message>
    <message>
        <source>Most missed</source>
        <translation>Les plus manqués</translation>
    </message>
    <message>
        <source>Save the objects and questions as CSV</source>
        <translation>Enregistrer les objets et les questions en CSV</translation>
    </message>
</context>
<context>
    <name>VenueTextsPage</name>
    <message>
        <source>Translations</source>
        <translation>Traductions</translation>
    </message>
</context>
<context>
    <name>VenueTextsRow</name>
    <message>
        <source>Translations</source>
        <translation>Traductions</translation>
    </message>
    <message>
        <source>Your title, your welcome and your tiles’ titles</source>
        <translation>Ton titre, ton message et les titres de tes tuiles</translation>
    </message>
</context>
<context>
    <name>Verdict</name>
    <message>
        <source>You win!</source>
        <translation>Tu as gagné&#xa0;!</translation>
    </message>
    <message>
        <source>%1 wins!</source>
        <translation>%1 gagne&#xa0;!</translation>
    </message>
    <message>
        <source>You share the win with %1!</source>
        <translation>Tu partages la victoire avec %1&#xa0;!</translation>
    </message>
    <message>
        <source>%1 share the win!</source>
        <translation>%1 se partagent la victoire&#xa0;!</translation>
    </message>
    <message>
        <source>It’s a draw</source>
        <translation>Égalité</translation>
    </message>
    <message>
        <source>Game over</source>
        <translation>Partie terminée</translation>
    </message>
    <message>
        <source>You left the game.</source>
        <translation>Tu as quitté la partie.</translation>
    </message>
    <message>
        <source>%1 left the game.</source>
        <translation>%1 a quitté la partie.</translation>
    </message>
    <message>
        <source>You did not come back in time.</source>
        <translation>Tu as mis trop de temps à revenir.</translation>
    </message>
    <message>
        <source>%1 did not come back in time.</source>
        <translation>%1 n’a pas pu revenir à temps.</translation>
    </message>
    <message>
        <source>You did not move in time.</source>
        <translation>Tu n’as pas joué à temps.</translation>
    </message>
    <message>
        <source>%1 did not move in time.</source>
        <translation>%1 n’a pas joué à temps.</translation>
    </message>
    <message>
        <source>The host has ended the game.</source>
        <translation>La personne responsable du salon a arrêté la partie.</translation>
    </message>
    <message>
        <source>Nobody was playing any more.</source>
        <translation>Plus personne ne jouait.</translation>
    </message>
    <message>
        <source>You share the win with %1 others!</source>
        <translation>Tu partages la victoire avec %1 autres&#xa0;!</translation>
    </message>
    <message>
        <source>%1 players share the win!</source>
        <translation>%1 joueurs se partagent la victoire&#xa0;!</translation>
    </message>
    <message>
        <source>The %1 win!</source>
        <translation>Les %1 gagnent&#xa0;!</translation>
    </message>
    <message>
        <source>Someone has been removed.</source>
        <translation>Quelqu’un a été exclu.</translation>
    </message>
</context>
<context>
    <name>VolumeRow</name>
    <message>
        <source>Volume</source>
        <translation>Volume</translation>
    </message>
</context>
<context>
    <name>VoteInfo</name>
    <message>
        <source>Quest for the room</source>
        <translation>Quête pour tout le salon</translation>
    </message>
    <message>
        <source>One adventurer, and everyone has a say</source>
        <translation>Une seule aventure, et chacun a son mot à dire</translation>
    </message>
    <message>
        <source>End the story now</source>
        <translation>Terminer l’histoire</translation>
    </message>
    <message>
        <source>Read the story together, and vote on your phone for what to do next. The choice with the most votes wins.</source>
        <translation>Lisez l’histoire ensemble et votez sur votre téléphone pour la suite. Le choix qui a le plus de voix l’emporte.</translation>
    </message>
    <message>
        <source>In a tie, the host decides or draws lots. Choices with dice show their chance.</source>
        <translation>En cas d’égalité, l’hôte décide ou tire au sort. Les choix avec des dés montrent leurs chances.</translation>
    </message>
</context>
<context>
    <name>VotePage</name>
    <message>
        <source>A tie! Press one, or draw lots.</source>
        <translation>Égalité&#xa0;! Choisis, ou tire au sort.</translation>
    </message>
    <message>
        <source>A tie! The host decides.</source>
        <translation>Égalité&#xa0;! L’hôte décide.</translation>
    </message>
    <message>
        <source>A tie. The host has decided.</source>
        <translation>Égalité. L’hôte a décidé.</translation>
    </message>
    <message>
        <source>A tie. Lots were drawn.</source>
        <translation>Égalité. Le sort a décidé.</translation>
    </message>
    <message>
        <source>%1 of %2 have voted</source>
        <translation>%1 sur %2 ont voté</translation>
    </message>
    <message>
        <source>Vote!</source>
        <translation>Vote&#xa0;!</translation>
    </message>
    <message>
        <source>Waiting for the others…</source>
        <translation>On attend les autres…</translation>
    </message>
    <message>
        <source>You can join in from the next question.</source>
        <translation>Tu entres à la prochaine manche.</translation>
    </message>
</context>
<context>
    <name>WaitingRow</name>
    <message>
        <source>Carry on</source>
        <translation>Continuer</translation>
    </message>
    <message>
        <source>Your room</source>
        <translation>Ton salon</translation>
    </message>
    <message>
        <source>For grown-ups</source>
        <translation>Pour les adultes</translation>
    </message>
    <message>
        <source>The lock is off</source>
        <translation>Le verrou est retiré</translation>
    </message>
    <message>
        <source>The lock comes off soon</source>
        <translation>Le verrou va être retiré</translation>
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
        <translation>Dézoomer</translation>
    </message>
    <message>
        <source>Zoom in</source>
        <translation>Zoomer</translation>
    </message>
</context>
<context>
    <name>parlour</name>
    <message>
        <source>It must be between the lowest and the highest value.</source>
        <translation>La valeur doit être entre min et max.</translation>
    </message>
    <message>
        <source>“%1” is already the id of %2.</source>
        <translation>«&#xa0;%1&#xa0;» est déjà l’id de %2.</translation>
    </message>
    <message>
        <source>There is no stat “%1”.</source>
        <translation>Il n’y a pas d’attribut «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>There is no item “%1”.</source>
        <translation>Il n’y a pas d’objet «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>There is no deed “%1”.</source>
        <translation>Il n’y a pas d’exploit «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>There is no class “%1”.</source>
        <translation>Il n’y a pas de classe «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>This quest has no scene “%1”.</source>
        <translation>Cette quête n’a pas de scène «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>There is no quest “%1”.</source>
        <translation>Il n’y a pas de quête «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>These quests wait for each other: %1.</source>
        <translation>Ces quêtes s’attendent les unes les autres&#xa0;: %1.</translation>
    </message>
    <message>
        <source>These numbers need %1 rows of %2 texts.</source>
        <translation>Les seuils (edges) demandent %1 lignes de %2 textes.</translation>
    </message>
    <message>
        <source>The pack has no such file, or it is over 64 MB.</source>
        <translation>Ce fichier n’est pas dans le pack, ou dépasse 64 Mo.</translation>
    </message>
    <message>
        <source>The sound is not a WAV file. Importing the pack converts it.</source>
        <translation>Le son n’est pas un fichier WAV. Importer le pack le convertit.</translation>
    </message>
    <message>
        <source>Each card needs a name.</source>
        <translation>Chaque carte doit avoir un nom.</translation>
    </message>
    <message>
        <source>The crop must lie inside the picture, in fractions from 0 to 1.</source>
        <translation>Le cadre doit tenir dans l’image, en fractions de 0 à 1.</translation>
    </message>
    <message>
        <source>A face needs a picture.</source>
        <translation>Un visage doit avoir une image.</translation>
    </message>
    <message>
        <source>The difficulty must be 1, 2 or 3.</source>
        <translation>La difficulté doit être 1, 2 ou 3.</translation>
    </message>
    <message>
        <source>A name must have letters in it.</source>
        <translation>Un nom doit contenir des lettres.</translation>
    </message>
    <message>
        <source>“%1” is the name of %2.</source>
        <translation>«&#xa0;%1&#xa0;» désigne déjà %2.</translation>
    </message>
    <message>
        <source>The hint gives the name away.</source>
        <translation>L’indice dévoile le nom.</translation>
    </message>
    <message>
        <source>Players see this, so it must not be empty.</source>
        <translation>Ce texte s’affiche en jeu&#xa0;: il ne doit pas être vide.</translation>
    </message>
    <message>
        <source>The first format is 1.</source>
        <translation>Le premier format est 1.</translation>
    </message>
    <message>
        <source>The id must not be empty: scores are stored under it.</source>
        <translation>L’id ne doit pas être vide&#xa0;: les scores en dépendent.</translation>
    </message>
    <message>
        <source>The title must not be empty.</source>
        <translation>Le titre ne doit pas être vide.</translation>
    </message>
    <message>
        <source>The pack has nothing to play with.</source>
        <translation>Le pack ne contient rien pour jouer.</translation>
    </message>
    <message>
        <source>Parlour does not know this key, and skips it.</source>
        <translation>Parlour ne connaît pas cette clé et l’ignore.</translation>
    </message>
    <message>
        <source>Card %1</source>
        <translation>Carte %1</translation>
    </message>
    <message>
        <source>Face %1</source>
        <translation>Visage %1</translation>
    </message>
    <message>
        <source>Stat %1</source>
        <translation>Attribut %1</translation>
    </message>
    <message>
        <source>Class %1</source>
        <translation>Classe %1</translation>
    </message>
    <message>
        <source>Item %1</source>
        <translation>Objet %1</translation>
    </message>
    <message>
        <source>Deed %1</source>
        <translation>Exploit %1</translation>
    </message>
    <message>
        <source>Quest %1</source>
        <translation>Quête %1</translation>
    </message>
    <message>
        <source>Scene %1</source>
        <translation>Scène %1</translation>
    </message>
    <message>
        <source>Choice %1</source>
        <translation>Choix %1</translation>
    </message>
    <message>
        <source>Ending %1</source>
        <translation>Fin %1</translation>
    </message>
    <message>
        <source>My deck</source>
        <translation>Mon paquet</translation>
    </message>
    <message>
        <source>My faces</source>
        <translation>Mes visages</translation>
    </message>
    <message>
        <source>My story</source>
        <translation>Mon histoire</translation>
    </message>
    <message>
        <source>%1 cannot be read: %2.</source>
        <translation>Impossible de lire %1&#xa0;: %2.</translation>
    </message>
    <message>
        <source>%1 cannot be written.</source>
        <translation>Impossible d’écrire %1.</translation>
    </message>
    <message>
        <source>It was cancelled.</source>
        <translation>L’opération a été annulée.</translation>
    </message>
    <message>
        <source>“%1” can never be reached.</source>
        <translation>Impossible d’atteindre «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>“%1” was not reached in the sample.</source>
        <translation>Aucune partie de l’échantillon n’a atteint «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>“%1” leaves no choice to this player: %2.</source>
        <translation>«&#xa0;%1&#xa0;» ne laisse aucun choix à ce personnage&#xa0;: %2.</translation>
    </message>
    <message>
        <source>Random play goes round and round through “%1”.</source>
        <translation>En jouant au hasard, on tourne en rond dans «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>Line %1 opens a quotation mark that is never closed.</source>
        <translation>La ligne %1 ouvre un guillemet jamais refermé.</translation>
    </message>
    <message>
        <source>“%1” is an address, and Parlour fetches nothing. Save the file beside this one, and give its name.</source>
        <translation>«&#xa0;%1&#xa0;» est une adresse, et Parlour ne télécharge rien. Enregistre le fichier à côté de celui-ci, et indique son nom.</translation>
    </message>
    <message>
        <source>“%1” was taken to mean %2.</source>
        <translation>«&#xa0;%1&#xa0;» a été compris comme %2.</translation>
    </message>
    <message>
        <source>There is no file “%1” in this folder or below it.</source>
        <translation>Il n’y a pas de fichier «&#xa0;%1&#xa0;» dans ce dossier ni ses sous-dossiers.</translation>
    </message>
    <message>
        <source>Pair %1 is empty.</source>
        <translation>La paire %1 est vide.</translation>
    </message>
    <message>
        <source>Listen</source>
        <translation>Écoute</translation>
    </message>
    <message>
        <source>Picture %1</source>
        <translation>Image %1</translation>
    </message>
    <message>
        <source>A card of pair %1 has no text, so it is called “%2”.</source>
        <translation>Une carte de la paire %1 n’a pas de texte&#xa0;: elle s’appelle donc «&#xa0;%2&#xa0;».</translation>
    </message>
    <message>
        <source>Its theme colour is not used.</source>
        <translation>Sa couleur de thème n’est pas utilisée.</translation>
    </message>
    <message>
        <source>It dealt %1 of its pairs at a time. In Parlour, the grid that you choose decides that.</source>
        <translation>Il distribuait %1 de ses paires à la fois. Dans Parlour, cela dépend de la grille choisie.</translation>
    </message>
    <message>
        <source>%1 is damaged, or was not copied whole.</source>
        <translation>%1 est endommagé, ou n’a pas été copié en entier.</translation>
    </message>
    <message>
        <source>The pack does not use this file.</source>
        <translation>Rien dans le pack ne mentionne ce fichier.</translation>
    </message>
    <message>
        <source>A pack is made from one sheet or file. Import this one on its own.</source>
        <translation>Un pack se crée à partir d’un seul tableau ou fichier. Importe celui-ci à part.</translation>
    </message>
    <message>
        <source>The import was cancelled.</source>
        <translation>L’import a été annulé.</translation>
    </message>
    <message>
        <source>“%1” has no picture, and a face needs one.</source>
        <translation>«&#xa0;%1&#xa0;» n’a pas d’image, et il en faut une pour un visage.</translation>
    </message>
    <message>
        <source>My pack</source>
        <translation>Mon pack</translation>
    </message>
    <message>
        <source>This makes a pack of the kind “%1”, not “%2”.</source>
        <translation>Cela donne un pack de type «&#xa0;%1&#xa0;», et non «&#xa0;%2&#xa0;».</translation>
    </message>
    <message>
        <source>There is nothing in it to play with.</source>
        <translation>Il n’y a rien dedans pour jouer.</translation>
    </message>
    <message>
        <source>The file is empty.</source>
        <translation>Le fichier est vide.</translation>
    </message>
    <message>
        <source>Its format is %1, which Parlour cannot read. Save it as JPEG or PNG.</source>
        <translation>Son format est %1, que Parlour ne sait pas lire. Enregistre l’image en JPEG ou PNG.</translation>
    </message>
    <message>
        <source>These parts of the SVG were left out: %1. To keep them, save it as PNG.</source>
        <translation>Ces éléments du SVG ont été ignorés&#xa0;: %1. Pour les garder, enregistre-le en PNG.</translation>
    </message>
    <message>
        <source>The picture is cut short. Copy it again.</source>
        <translation>L’image est tronquée. Copie-la à nouveau.</translation>
    </message>
    <message>
        <source>Only the first frame of the animation is kept.</source>
        <translation>Seule la première image de l’animation est conservée.</translation>
    </message>
    <message>
        <source>Picture</source>
        <translation>Image</translation>
    </message>
    <message>
        <source>It plays when the pair “%1” is found.</source>
        <translation>Il est joué quand la paire «&#xa0;%1&#xa0;» est trouvée.</translation>
    </message>
    <message>
        <source>Parlour does not know the key %1.</source>
        <translation>Parlour ne connaît pas la clé %1.</translation>
    </message>
    <message>
        <source>This quest is not in the file’s list of quests.</source>
        <translation>Cette quête n’est pas dans la liste des quêtes du fichier.</translation>
    </message>
    <message>
        <source>This quest has no title, so it is called “%1”.</source>
        <translation>Cette quête n’a pas de titre&#xa0;: elle s’appelle donc «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>One of its choices is not an object in { }, or it has more than %1.</source>
        <translation>Un de ses choix n’est pas un objet entre { }, ou elle en a plus de %1.</translation>
    </message>
    <message>
        <source>Go on</source>
        <translation>Continuer</translation>
    </message>
    <message>
        <source>This quest has no choices, so it was given one: Go on.</source>
        <translation>Cette quête n’a aucun choix. Elle en reçoit un&#xa0;: Continuer.</translation>
    </message>
    <message>
        <source>Its id is missing or is used twice, so it is “%1”.</source>
        <translation>Son id manque ou sert deux fois&#xa0;: ce sera donc «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>This is not a place on a map, such as { top: &apos;44%&apos;, left: &apos;12%&apos; }. Parlour places the pins itself.</source>
        <translation>Ce n’est pas une position sur une carte, comme { top: &apos;44%&apos;, left: &apos;12%&apos; }. Parlour place lui-même les repères.</translation>
    </message>
    <message>
        <source>This choice has no description, so it reads “%1”.</source>
        <translation>Ce choix n’a pas de description&#xa0;: il affiche donc «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>Stats are whole numbers, so %1 was rounded.</source>
        <translation>Les attributs sont des nombres entiers&#xa0;: %1 a été arrondi.</translation>
    </message>
    <message>
        <source>Parlour has no use for “%1”.</source>
        <translation>Parlour n’utilise pas «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>%1 has no quests in it. A quest is an object with a title, a description and choices.</source>
        <translation>%1 ne contient aucune quête. Une quête est un objet avec title, description et choices.</translation>
    </message>
    <message>
        <source>%2 has more than %1 quests.</source>
        <translation>%2 contient plus de %1 quêtes.</translation>
    </message>
    <message>
        <source>Entry %1 of the list of quests is not a quest.</source>
        <translation>L’entrée %1 de la liste des quêtes n’est pas une quête.</translation>
    </message>
    <message>
        <source>Health</source>
        <translation>Santé</translation>
    </message>
    <message>
        <source>There are too many stats to add “%1”.</source>
        <translation>Il y a trop d’attributs pour ajouter «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>There are too many classes to add “%1”.</source>
        <translation>Il y a trop de classes pour ajouter «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>The file has no starting values, so “%2” starts at %1.</source>
        <translation>Le fichier n’a pas de valeurs de départ&#xa0;: «&#xa0;%2&#xa0;» commence donc à %1.</translation>
    </message>
    <message>
        <source>The classes are the ones that its results name: %1.</source>
        <translation>Les classes sont celles que citent ses résultats&#xa0;: %1.</translation>
    </message>
    <message>
        <source>There is no quest “%1” to come first.</source>
        <translation>Il n’y a pas de quête «&#xa0;%1&#xa0;» à placer avant.</translation>
    </message>
    <message>
        <source>“%1” cannot come first: it waits for this quest, or there are too many.</source>
        <translation>«&#xa0;%1&#xa0;» ne peut pas venir avant&#xa0;: elle attend cette quête, ou il y en a trop.</translation>
    </message>
    <message>
        <source>The road ends here</source>
        <translation>La route s’arrête ici</translation>
    </message>
    <message>
        <source>A fatal choice</source>
        <translation>Un choix fatal</translation>
    </message>
    <message>
        <source>The file has no endings, so the story ends when no quest is left.</source>
        <translation>Le fichier n’a pas de fins&#xa0;: l’histoire s’achève quand il ne reste aucune quête.</translation>
    </message>
    <message>
        <source>The file has no endings, so the story ends in death, or when no quest is left.</source>
        <translation>Le fichier n’a pas de fins&#xa0;: l’histoire s’achève par la mort, ou quand il ne reste aucune quête.</translation>
    </message>
    <message>
        <source>It is not a picture that Parlour can read: JPEG, PNG, WebP, GIF or SVG.</source>
        <translation>Ce n’est pas une image que Parlour sait lire&#xa0;: JPEG, PNG, WebP, GIF ou SVG.</translation>
    </message>
    <message>
        <source>Line %1 of the SVG cannot be read: %2</source>
        <translation>La ligne %1 du SVG est illisible&#xa0;: %2</translation>
    </message>
    <message>
        <source>The SVG refers to itself, or has too many shapes.</source>
        <translation>Le SVG fait référence à lui-même, ou contient trop de formes.</translation>
    </message>
    <message>
        <source>It is nested too deeply, or is too large.</source>
        <translation>Le contenu est trop imbriqué, ou trop volumineux.</translation>
    </message>
    <message>
        <source>An SVG can have up to %1 MB. Save it as PNG.</source>
        <translation>Un SVG peut faire jusqu’à %1 Mo. Enregistre-le en PNG.</translation>
    </message>
    <message>
        <source>The file holds too much to read past here.</source>
        <translation>Le fichier est trop chargé pour être lu plus loin.</translation>
    </message>
    <message>
        <source>There is more that cannot be read, from here on.</source>
        <translation>D’autres passages sont illisibles à partir d’ici.</translation>
    </message>
    <message>
        <source>Other files are not read, so what this imports is missing.</source>
        <translation>Les autres fichiers ne sont pas lus&#xa0;: ce qui est importé ici manque donc.</translation>
    </message>
    <message>
        <source>This is code, and Parlour runs none.</source>
        <translation>C’est du code, et Parlour n’en exécute pas.</translation>
    </message>
    <message>
        <source>This value is code, or is mistyped. Parlour runs no code.</source>
        <translation>Cette valeur est du code, ou est mal écrite. Parlour n’exécute pas de code.</translation>
    </message>
    <message>
        <source>This is nested too deeply.</source>
        <translation>Il y a ici trop de niveaux imbriqués.</translation>
    </message>
    <message>
        <source>A quotation mark on this line is never closed.</source>
        <translation>Un guillemet de cette ligne n’est jamais refermé.</translation>
    </message>
    <message>
        <source>The ${…} in this text is code, so it is left as it is written.</source>
        <translation>Le ${…} de ce texte est du code&#xa0;: il est laissé tel quel.</translation>
    </message>
    <message>
        <source>“%1” is not defined above in this file.</source>
        <translation>«&#xa0;%1&#xa0;» n’est pas défini plus haut dans ce fichier.</translation>
    </message>
    <message>
        <source>The bracket that opens on this line is not closed properly.</source>
        <translation>La parenthèse, le crochet ou l’accolade de cette ligne se referme mal.</translation>
    </message>
    <message>
        <source>This is not a key with a value.</source>
        <translation>Ce n’est pas une clé avec une valeur.</translation>
    </message>
    <message>
        <source>Parlour has no use for the column “%1”.</source>
        <translation>Parlour n’utilise pas la colonne «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>This row repeats the header.</source>
        <translation>Cette ligne répète l’en-tête.</translation>
    </message>
    <message>
        <source>Column %1 has no header, so it is left out.</source>
        <translation>La colonne %1 n’a pas d’en-tête&#xa0;: elle est ignorée.</translation>
    </message>
    <message>
        <source>The sheet is empty.</source>
        <translation>Le tableau est vide.</translation>
    </message>
    <message>
        <source>A game shows only the first three hints.</source>
        <translation>Une partie ne montre que les trois premiers indices.</translation>
    </message>
    <message>
        <source>This row has more cells than the header: “%1”.</source>
        <translation>Cette ligne a plus de cellules que l’en-tête&#xa0;: «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>This row has no name and no picture.</source>
        <translation>Cette ligne n’a ni nom ni image.</translation>
    </message>
    <message>
        <source>“%1” was given the picture %2.</source>
        <translation>«&#xa0;%1&#xa0;» a reçu l’image %2.</translation>
    </message>
    <message>
        <source>The difficulty “%1” is not 1, 2 or 3, so it is 2.</source>
        <translation>La difficulté «&#xa0;%1&#xa0;» n’est ni 1, ni 2, ni 3&#xa0;: ce sera donc 2.</translation>
    </message>
    <message>
        <source>This kind of pack has no use for the column “%1”.</source>
        <translation>Ce type de pack n’utilise pas la colonne «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>It is an M4A sound, which Parlour cannot read. Export it as MP3 or WAV.</source>
        <translation>C’est un son M4A, que Parlour ne sait pas lire. Exporte-le en MP3 ou WAV.</translation>
    </message>
    <message>
        <source>It is not a sound that Parlour can read: WAV, AIFF, MP3, Ogg or FLAC.</source>
        <translation>Ce n’est pas un son que Parlour sait lire&#xa0;: WAV, AIFF, MP3, Ogg ou FLAC.</translation>
    </message>
    <message>
        <source>The sound is empty.</source>
        <translation>Le son est vide.</translation>
    </message>
    <message>
        <source>Only the first %1 minutes are kept.</source>
        <translation>Seules les %1 premières minutes sont conservées.</translation>
    </message>
    <message>
        <source>There is no pack.json in it.</source>
        <translation>Il ne contient pas de pack.json.</translation>
    </message>
    <message>
        <source>%1 is not a .parlour file or a pack’s folder.</source>
        <translation>%1 n’est ni un fichier .parlour ni le dossier d’un pack.</translation>
    </message>
    <message>
        <source>%1 cannot be written: %2.</source>
        <translation>Impossible d’écrire %1&#xa0;: %2.</translation>
    </message>
    <message>
        <source>The picture is not valid SVG.</source>
        <translation>L’image n’est pas un SVG valide.</translation>
    </message>
    <message>
        <source>The picture cannot be read: it is damaged, or this Qt lacks its format.</source>
        <translation>L’image est illisible&#xa0;: elle est endommagée, ou ce Qt ne gère pas son format.</translation>
    </message>
    <message>
        <source>The picture is %1 × %2. It can have up to %3 megapixels, and %4 pixels a side.</source>
        <translation>L’image fait %1 × %2. La limite est de %3 mégapixels, et de %4 pixels de côté.</translation>
    </message>
    <message>
        <source>The picture cannot be read: %1.</source>
        <translation>Impossible de lire l’image&#xa0;: %1.</translation>
    </message>
    <message>
        <source>The crop lies outside the picture.</source>
        <translation>Le cadre est en dehors de l’image.</translation>
    </message>
    <message>
        <source>The picture is not a PNG, JPEG, GIF or WebP file. Importing the pack converts an SVG.</source>
        <translation>L’image n’est pas un fichier PNG, JPEG, GIF ou WebP. Importer le pack convertit les SVG.</translation>
    </message>
    <message>
        <source>It is a link to somewhere else, and links are not followed.</source>
        <translation>C’est un lien vers ailleurs, et les liens ne sont pas suivis.</translation>
    </message>
    <message>
        <source>It cannot be read: %1.</source>
        <translation>Lecture impossible&#xa0;: %1.</translation>
    </message>
    <message>
        <source>%2 has more than %1 files. Choose a folder with fewer.</source>
        <translation>%2 contient plus de %1 fichiers. Choisis un dossier moins rempli.</translation>
    </message>
    <message>
        <source>There is no such file.</source>
        <translation>Ce fichier n’existe pas.</translation>
    </message>
    <message>
        <source>It is over %1 MB.</source>
        <translation>Il dépasse %1 Mo.</translation>
    </message>
    <message>
        <source>%1 is not a folder that can be read.</source>
        <translation>%1 n’est pas un dossier lisible.</translation>
    </message>
    <message>
        <source>There is no file or folder %1.</source>
        <translation>Il n’y a pas de fichier ni de dossier %1.</translation>
    </message>
    <message>
        <source>It has more than %1 files.</source>
        <translation>Il contient plus de %1 fichiers.</translation>
    </message>
    <message>
        <source>It is damaged.</source>
        <translation>Il est endommagé.</translation>
    </message>
    <message>
        <source>It would unpack to far more than its size, as a zip bomb does.</source>
        <translation>Décompressé, il dépasserait de loin sa taille, comme une bombe zip.</translation>
    </message>
    <message>
        <source>Its name leads out of the zip.</source>
        <translation>Son nom mène hors du zip.</translation>
    </message>
    <message>
        <source>It needs a password. Unpack the zip first.</source>
        <translation>Il demande un mot de passe. Décompresse d’abord le zip.</translation>
    </message>
    <message>
        <source>The zip has two files of this name. The first is used.</source>
        <translation>Le zip contient deux fichiers de ce nom. Le premier est utilisé.</translation>
    </message>
    <message>
        <source>It cannot be unpacked: %1.</source>
        <translation>Décompression impossible&#xa0;: %1.</translation>
    </message>
    <message>
        <source>It is damaged in the zip.</source>
        <translation>Il est endommagé dans le zip.</translation>
    </message>
    <message>
        <source>%1 is damaged, or was not copied whole: %2.</source>
        <translation>%1 est endommagé, ou n’a pas été copié en entier&#xa0;: %2.</translation>
    </message>
    <message>
        <source>There are no more hints for now.</source>
        <translation>Pas d’autre indice pour l’instant.</translation>
    </message>
    <message>
        <source>It is not your turn.</source>
        <translation>Ce n’est pas ton tour.</translation>
    </message>
    <message>
        <source>There are no more hints.</source>
        <translation>Il n’y a pas d’autre indice.</translation>
    </message>
    <message>
        <source>A hint would use up the rest of your turn.</source>
        <translation>Un indice épuiserait le reste de ton tour.</translation>
    </message>
    <message>
        <source>Play at least one round.</source>
        <translation>Joue au moins une manche.</translation>
    </message>
    <message>
        <source>For %1 players, the pack needs at least %1 faces of one difficulty.</source>
        <translation>Pour jouer à %1, le pack doit avoir au moins %1 visages de même difficulté.</translation>
    </message>
    <message>
        <source>Choose one of the names.</source>
        <translation>Choisis un des noms.</translation>
    </message>
    <message>
        <source>Type a name first.</source>
        <translation>Tape d’abord un nom.</translation>
    </message>
    <message>
        <source>You have tried that one already. It does not count against you.</source>
        <translation>Tu l’as déjà essayé. Ça ne te coûte rien.</translation>
    </message>
    <message>
        <source>You can’t do that just now.</source>
        <translation>Ce n’est pas possible pour l’instant.</translation>
    </message>
    <message>
        <source>This game was started with a newer Parlour. Update to open it.</source>
        <translation>Cette partie vient d’un Parlour plus récent. Fais la mise à jour pour l’ouvrir.</translation>
    </message>
    <message>
        <source>This game takes %1 to %2 players.</source>
        <translation>Ce jeu se joue de %1 à %2 personnes.</translation>
    </message>
    <message>
        <source>This game has no bot called “%1”.</source>
        <translation>Ce jeu n’a pas de bot nommé «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>This game needs a pack of the kind “%1” that is not empty.</source>
        <translation>Ce jeu demande un pack non vide de type «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>There is no game called “%1”.</source>
        <translation>Il n’y a pas de jeu nommé «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>This saved game is damaged at step %1. %2</source>
        <translation>Cette partie enregistrée est endommagée à l’étape %1. %2</translation>
    </message>
    <message>
        <source>That move has already been played.</source>
        <translation>Ce coup a déjà été joué.</translation>
    </message>
    <message>
        <source>An earlier move is missing.</source>
        <translation>Il manque un coup précédent.</translation>
    </message>
    <message>
        <source>The game is over.</source>
        <translation>La partie est terminée.</translation>
    </message>
    <message>
        <source>There is no such seat.</source>
        <translation>Cette place n’existe pas.</translation>
    </message>
    <message>
        <source>The game is paused.</source>
        <translation>La partie est en pause.</translation>
    </message>
    <message>
        <source>The game is not paused.</source>
        <translation>La partie n’est pas en pause.</translation>
    </message>
    <message>
        <source>That does not fit the game’s clock.</source>
        <translation>Cela ne correspond pas au chrono de la partie.</translation>
    </message>
    <message>
        <source>The levels go from 1 to %1.</source>
        <translation>Les niveaux vont de 1 à %1.</translation>
    </message>
    <message>
        <source>The daily deal needs a date such as 2030-01-31.</source>
        <translation>La donne du jour demande une date comme 2030-01-31.</translation>
    </message>
    <message>
        <source>A grid has 3 to 8 rows, and 3 to 8 columns.</source>
        <translation>Une grille a 3 à 8 lignes, et 3 à 8 colonnes.</translation>
    </message>
    <message>
        <source>Versus takes 2 to 4 players, and the other modes take one.</source>
        <translation>Le Versus se joue de 2 à 4, et les autres modes en solo.</translation>
    </message>
    <message>
        <source>Cards can stay up for 0.3 to 10 seconds.</source>
        <translation>Les cartes peuvent rester visibles de 0,3 à 10 secondes.</translation>
    </message>
    <message>
        <source>This grid needs %1 pairs, and the deck has %2.</source>
        <translation>Cette grille demande %1 paires, et le paquet en a %2.</translation>
    </message>
    <message>
        <source>Wait until the peek is over.</source>
        <translation>Attends la fin de l’aperçu.</translation>
    </message>
    <message>
        <source>There is no card there.</source>
        <translation>Il n’y a pas de carte ici.</translation>
    </message>
    <message>
        <source>That card is already up.</source>
        <translation>Cette carte est déjà retournée.</translation>
    </message>
    <message>
        <source>Wait until those two turn back.</source>
        <translation>Attends que ces deux-là se recachent.</translation>
    </message>
    <message>
        <source>{name} limped home with empty pockets, and slept for a week.</source>
        <translation>{name} rentra en boitant, les poches vides, et dormit une semaine.</translation>
    </message>
    <message>
        <source>{name} limped home with just enough gold for the bandages.</source>
        <translation>{name} rentra en boitant, avec juste assez d’écus pour les pansements.</translation>
    </message>
    <message>
        <source>{name} limped home rich, and bought a very soft chair.</source>
        <translation>{name} rentra en boitant, mais riche, et s’offrit un fauteuil très moelleux.</translation>
    </message>
    <message>
        <source>{name} strode home penniless, whistling all the way.</source>
        <translation>{name} rentra d’un bon pas, sans le sou, en sifflant tout du long.</translation>
    </message>
    <message>
        <source>{name} strode home in good health, with a purse that jingled.</source>
        <translation>{name} rentra d’un bon pas, en pleine santé, en faisant tinter sa bourse.</translation>
    </message>
    <message>
        <source>{name} strode home healthy and wealthy, and is working on wise.</source>
        <translation>{name} rentra d’un bon pas, avec santé et fortune. Pour la sagesse, c’est en cours.</translation>
    </message>
    <message>
        <source>Gold</source>
        <translation>Écus</translation>
    </message>
    <message>
        <source>Adventurer</source>
        <translation>Âme aventureuse</translation>
    </message>
    <message>
        <source>Journey’s end</source>
        <translation>La fin du voyage</translation>
    </message>
    <message>
        <source>This story has no class called “%1”.</source>
        <translation>Cette histoire n’a pas de classe nommée «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>“%1”</source>
        <translation>«&#xa0;%1&#xa0;»</translation>
    </message>
    <message>
        <source> or </source>
        <translation> ou </translation>
    </message>
    <message>
        <source>%1 %2</source>
        <translation>%1 %2</translation>
    </message>
    <message>
        <source>at most %1 %2</source>
        <translation>au plus %1 %2</translation>
    </message>
    <message>
        <source>Needs: %1</source>
        <translation>Il faut&#xa0;: %1</translation>
    </message>
    <message>
        <source>There is no such quest.</source>
        <translation>Cette quête n’existe pas.</translation>
    </message>
    <message>
        <source>That quest is finished.</source>
        <translation>Cette quête est terminée.</translation>
    </message>
    <message>
        <source>There is no such choice.</source>
        <translation>Ce choix n’existe pas.</translation>
    </message>
    <message>
        <source>A match is a single round, or the best of 3 or 5.</source>
        <translation>Un match se joue en 1, 3 ou 5 manches.</translation>
    </message>
    <message>
        <source>You have thrown already.</source>
        <translation>Tu as déjà choisi ton signe.</translation>
    </message>
    <message>
        <source>No bot can play Ultimate perfectly. Choose the search bot.</source>
        <translation>Aucun bot ne joue parfaitement en mode Ultime. Choisis le bot stratège.</translation>
    </message>
    <message>
        <source>There is no such square.</source>
        <translation>Cette case n’existe pas.</translation>
    </message>
    <message>
        <source>That square is taken. Choose another.</source>
        <translation>Cette case est prise. Choisis-en une autre.</translation>
    </message>
    <message>
        <source>Play in a board that is lit up.</source>
        <translation>Joue dans une grille allumée.</translation>
    </message>
    <message>
        <source>The connection to %1 is not safe, so nothing was sent. %2.</source>
        <translation>La connexion à %1 n’est pas sûre&#xa0;: rien n’a été envoyé. %2.</translation>
    </message>
    <message>
        <source>%1 cannot be reached. %2. Check the address, and that you are on its network.</source>
        <translation>%1 est injoignable. %2. Vérifie l’adresse, et que tu es sur son réseau.</translation>
    </message>
    <message>
        <source>The reply is too large.</source>
        <translation>La réponse est trop volumineuse.</translation>
    </message>
    <message>
        <source>It did not answer in time</source>
        <translation>Pas de réponse à temps</translation>
    </message>
    <message>
        <source>Its status was %1.</source>
        <translation>Son code d’état était %1.</translation>
    </message>
    <message>
        <source>%1 did not answer as Parlour does. %2</source>
        <translation>%1 n’a pas répondu comme le fait Parlour. %2</translation>
    </message>
    <message>
        <source>The server’s copy of that game cannot be shown.</source>
        <translation>Impossible d’afficher la copie de cette partie gardée sur le serveur.</translation>
    </message>
    <message>
        <source>The connection is down. Try again when it is back.</source>
        <translation>La connexion est coupée. Réessaie quand elle sera revenue.</translation>
    </message>
    <message>
        <source>The host has sent more than Parlour can keep up with.</source>
        <translation>L’hôte a envoyé plus que Parlour ne peut traiter.</translation>
    </message>
    <message>
        <source>The host has sent something that Parlour cannot read. %1</source>
        <translation>L’hôte a envoyé quelque chose que Parlour ne sait pas lire. %1</translation>
    </message>
    <message>
        <source>The host is playing a game that needs a newer Parlour.</source>
        <translation>L’hôte joue à un jeu qui demande un Parlour plus récent.</translation>
    </message>
    <message>
        <source>The host has sent more than Parlour can show.</source>
        <translation>L’hôte a envoyé plus que Parlour ne peut afficher.</translation>
    </message>
    <message>
        <source>The pack has errors, and was not added.</source>
        <translation>Le pack contient des erreurs et n’a pas été ajouté.</translation>
    </message>
    <message>
        <source>One of its files came damaged.</source>
        <translation>Un de ses fichiers est arrivé endommagé.</translation>
    </message>
    <message>
        <source>The pack is too large to fetch.</source>
        <translation>Le pack est trop gros pour être téléchargé.</translation>
    </message>
    <message>
        <source>Type an email address, such as robin@example.org.</source>
        <translation>Tape une adresse e-mail, comme robin@example.org.</translation>
    </message>
    <message>
        <source>Other players see your name, so it cannot be an email address.</source>
        <translation>Les autres voient ton nom&#xa0;: ce ne peut donc pas être une adresse e-mail.</translation>
    </message>
    <message>
        <source>That was too many wrong passwords. Wait a minute, and try again.</source>
        <translation>Trop de mots de passe incorrects. Attends une minute, puis réessaie.</translation>
    </message>
    <message>
        <source>That is not your current password.</source>
        <translation>Ce n’est pas ton mot de passe actuel.</translation>
    </message>
    <message>
        <source>That is not your account.</source>
        <translation>Ce n’est pas ton compte.</translation>
    </message>
    <message>
        <source>The two passwords are not the same.</source>
        <translation>Les deux mots de passe sont différents.</translation>
    </message>
    <message>
        <source>There is an account with that email already. Sign in instead.</source>
        <translation>Un compte existe déjà avec cet e-mail. Connecte-toi plutôt.</translation>
    </message>
    <message>
        <source>The email or the password is wrong.</source>
        <translation>L’e-mail ou le mot de passe est incorrect.</translation>
    </message>
    <message>
        <source>The host cannot reach its data. Try again in a moment.</source>
        <translation>L’hôte n’arrive pas à accéder à ses données. Réessaie dans un instant.</translation>
    </message>
    <message>
        <source>limit must be a whole number above 0.</source>
        <translation>limit doit être un nombre entier supérieur à 0.</translation>
    </message>
    <message>
        <source>after names nothing in this list. Start again without it.</source>
        <translation>after ne désigne rien dans cette liste. Recommence sans lui.</translation>
    </message>
    <message>
        <source>That was too many tries. Wait a minute, and try again.</source>
        <translation>Trop d’essais. Attends une minute, puis réessaie.</translation>
    </message>
    <message>
        <source>You have no game with that id.</source>
        <translation>Tu n’as aucune partie avec cet id.</translation>
    </message>
    <message>
        <source>game.cell.value must be one letter.</source>
        <translation>game.cell.value doit être une seule lettre.</translation>
    </message>
    <message>
        <source>This game has its two marks already.</source>
        <translation>Cette partie a déjà ses deux symboles.</translation>
    </message>
    <message>
        <source>game.cell.index must be a number from 0 to 8.</source>
        <translation>game.cell.index doit être un nombre de 0 à 8.</translation>
    </message>
    <message>
        <source>Another move got there first.</source>
        <translation>Un autre coup est arrivé avant.</translation>
    </message>
    <message>
        <source>over must be true or false, and after a game’s id.</source>
        <translation>over doit être true ou false, et after l’id d’une partie.</translation>
    </message>
    <message>
        <source>This game is played in a room.</source>
        <translation>Cette partie se joue dans un salon.</translation>
    </message>
    <message>
        <source>Send game.cell with an index and a value, or game.over.</source>
        <translation>Envoie game.cell avec index et value, ou game.over.</translation>
    </message>
    <message>
        <source>There is no such picture.</source>
        <translation>Cette image n’existe pas.</translation>
    </message>
    <message>
        <source>There is no deck called “%1”.</source>
        <translation>Il n’y a pas de paquet nommé «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>after must be the next of an earlier page.</source>
        <translation>after doit être le next d’une page précédente.</translation>
    </message>
    <message>
        <source>You have no finished game with that id.</source>
        <translation>Tu n’as aucune partie terminée avec cet id.</translation>
    </message>
    <message>
        <source>A board’s key starts with a game’s id, as in memory/free/4x4.</source>
        <translation>La clé d’un classement commence par l’id d’un jeu, comme dans memory/free/4x4.</translation>
    </message>
    <message>
        <source>ranking must be score, time or total.</source>
        <translation>ranking doit être score, time ou total.</translation>
    </message>
    <message>
        <source>A room’s code is six letters.</source>
        <translation>Le code d’un salon a six lettres.</translation>
    </message>
    <message>
        <source>The server does not know this key. Ask its operator for the current one.</source>
        <translation>Le serveur ne connaît pas cette clé. Demande la clé actuelle à son admin.</translation>
    </message>
    <message>
        <source>You are not signed in, or your sign-in has ended. Sign in again.</source>
        <translation>Ta session n’est pas ouverte, ou a expiré. Reconnecte-toi.</translation>
    </message>
    <message>
        <source>There is nothing at this address.</source>
        <translation>Il n’y a rien à cette adresse.</translation>
    </message>
    <message>
        <source>This address does not take that method.</source>
        <translation>Cette adresse n’accepte pas cette méthode.</translation>
    </message>
    <message>
        <source>There have been too many sign-ins from your network. Wait a minute.</source>
        <translation>Trop de tentatives de connexion depuis ton réseau. Attends une minute.</translation>
    </message>
    <message>
        <source>The host is busy. Try again in a moment.</source>
        <translation>L’hôte est occupé. Réessaie dans un instant.</translation>
    </message>
    <message>
        <source>That pack is no longer here.</source>
        <translation>Ce pack n’est plus là.</translation>
    </message>
    <message>
        <source>A score needs an id of 32 hexadecimal digits, and a game’s board.</source>
        <translation>Un score demande un id de 32 chiffres hexadécimaux et le classement d’un jeu.</translation>
    </message>
    <message>
        <source>The host has ended the party.</source>
        <translation>L’hôte a mis fin à la fête.</translation>
    </message>
    <message>
        <source>The request took too long to arrive.</source>
        <translation>La requête a mis trop de temps à arriver.</translation>
    </message>
    <message>
        <source>A form can have up to %1 fields.</source>
        <translation>Un formulaire peut avoir jusqu’à %1 champs.</translation>
    </message>
    <message>
        <source>Text must not contain a NUL character.</source>
        <translation>Le texte ne doit pas contenir de caractère NUL.</translation>
    </message>
    <message>
        <source>The form is nested more than %1 deep.</source>
        <translation>Le formulaire est imbriqué sur plus de %1 niveaux.</translation>
    </message>
    <message>
        <source>There are too many connections from your network.</source>
        <translation>Il y a trop de connexions depuis ton réseau.</translation>
    </message>
    <message>
        <source>The host is full. Try again in a while.</source>
        <translation>L’hôte affiche complet. Réessaie plus tard.</translation>
    </message>
    <message>
        <source>The header is over %1 bytes.</source>
        <translation>L’en-tête dépasse %1 octets.</translation>
    </message>
    <message>
        <source>The body is over %1 bytes.</source>
        <translation>Le corps dépasse %1 octets.</translation>
    </message>
    <message>
        <source>That is not valid HTTP.</source>
        <translation>Ce n’est pas du HTTP valide.</translation>
    </message>
    <message>
        <source>BOT is the room’s own name. Choose another.</source>
        <translation>BOT est le nom réservé au salon. Choisis-en un autre.</translation>
    </message>
    <message>
        <source>The word filter does not allow that name. Choose another.</source>
        <translation>Le filtre de mots refuse ce nom. Choisis-en un autre.</translation>
    </message>
    <message>
        <source>Bold Brave Bright Calm Clever Cosy Dapper Eager Gentle Happy Jolly Keen Kind Lucky Merry Mighty Nimble Plucky Proud Quick Sunny Swift Wise Witty</source>
        <extracomment>Words that go before an animal to make a name, such as &quot;Plucky Otter&quot;. Spaces part them.</extracomment>
        <translation>Hardi Brave Brillant Calme Malin Douillet Élégant Curieux Doux Heureux Jovial Vif Gentil Chanceux Joyeux Puissant Agile Vaillant Fier Rapide Radieux Futé Sage Espiègle</translation>
    </message>
    <message>
        <source>Badger Bison Crane Dolphin Falcon Ferret Gecko Hare Heron Ibis Koala Lemur Lynx Marmot Moose Newt Otter Panda Puffin Raven Seal Tapir Walrus Wombat</source>
        <translation>Blaireau Bison Castor Dauphin Faucon Furet Gecko Lièvre Héron Ibis Koala Lémurien Lynx Hérisson Élan Triton Renard Panda Macareux Corbeau Toucan Tapir Morse Wombat</translation>
    </message>
    <message>
        <source>%1 %2</source>
        <comment>name</comment>
        <extracomment>%1 is such a word, and %2 the animal.</extracomment>
        <translation>%2 %1</translation>
    </message>
    <message>
        <source>Type something first.</source>
        <translation>Tape d’abord quelque chose.</translation>
    </message>
    <message>
        <source>A line can have up to %1 characters.</source>
        <translation>Un message peut avoir jusqu’à %1 caractères.</translation>
    </message>
    <message>
        <source>The options are over %1 bytes.</source>
        <translation>Les options dépassent %1 octets.</translation>
    </message>
    <message>
        <source>A room needs a seat for a person.</source>
        <translation>Un salon doit avoir une place pour une personne.</translation>
    </message>
    <message>
        <source>A seat is “person” or “bot:KIND”.</source>
        <translation>Une place est «&#xa0;person&#xa0;» ou «&#xa0;bot:KIND&#xa0;».</translation>
    </message>
    <message>
        <source>The host has no space for another room. Try again in a while.</source>
        <translation>L’hôte ne peut pas ouvrir un salon de plus. Réessaie plus tard.</translation>
    </message>
    <message>
        <source>Wait for the welcome.</source>
        <translation>Attends le message welcome.</translation>
    </message>
    <message>
        <source>Your sign-in has ended. Sign in again.</source>
        <translation>Ta session a expiré. Reconnecte-toi.</translation>
    </message>
    <message>
        <source>There have been too many wrong codes from your network. Wait a minute.</source>
        <translation>Trop de codes incorrects depuis ton réseau. Attends une minute.</translation>
    </message>
    <message>
        <source>There is no room with that code. It may have closed.</source>
        <translation>Aucun salon n’a ce code. Il a peut-être fermé.</translation>
    </message>
    <message>
        <source>No hello came in time.</source>
        <translation>Aucun hello n’est arrivé à temps.</translation>
    </message>
    <message>
        <source>That was too many messages at once.</source>
        <translation>Trop de messages à la fois.</translation>
    </message>
    <message>
        <source>This host speaks version %1 of the room protocol. One of you needs to update Parlour.</source>
        <translation>Cet hôte utilise la version %1 du protocole des salons. Il faut mettre Parlour à jour d’un côté ou de l’autre.</translation>
    </message>
    <message>
        <source>The first message, and no other, must be a hello.</source>
        <translation>Le premier message, et lui seul, doit être un hello.</translation>
    </message>
    <message>
        <source>You have joined this room from somewhere else.</source>
        <translation>Tu as rejoint ce salon depuis un autre endroit.</translation>
    </message>
    <message>
        <source>The host could not save that. Reconnecting.</source>
        <translation>L’hôte n’a pas pu enregistrer cela. Reconnexion en cours.</translation>
    </message>
    <message>
        <source>The bot</source>
        <translation>Le bot</translation>
    </message>
    <message>
        <source>Wait until this game is over.</source>
        <translation>Attends la fin de cette partie.</translation>
    </message>
    <message>
        <source>Only the host can do that.</source>
        <translation>Seule la personne responsable du salon peut faire ça.</translation>
    </message>
    <message>
        <source>You are no longer in this room.</source>
        <translation>Tu n’es plus dans ce salon.</translation>
    </message>
    <message>
        <source>The room is saving its last game.</source>
        <translation>Le salon enregistre sa dernière partie.</translation>
    </message>
    <message>
        <source>This room is locked.</source>
        <translation>Ce salon est verrouillé.</translation>
    </message>
    <message>
        <source>This room has %1 people in it, which is the most it takes.</source>
        <translation>Ce salon compte déjà %1 personnes, son maximum.</translation>
    </message>
    <message>
        <source>This game is full.</source>
        <translation>Cette partie est complète.</translation>
    </message>
    <message>
        <source>This game is full. You can watch and chat, and you will be offered the next free seat.</source>
        <translation>Cette partie est complète. Tu peux regarder et discuter, et la prochaine place libre te sera proposée.</translation>
    </message>
    <message>
        <source>The room was quiet for a while, and someone else has started it afresh.</source>
        <translation>Le salon est resté inactif un moment, et quelqu’un d’autre l’a relancé.</translation>
    </message>
    <message>
        <source>You have left the room.</source>
        <translation>Tu as quitté le salon.</translation>
    </message>
    <message>
        <source>That move is for another match.</source>
        <translation>Ce coup concerne un autre match.</translation>
    </message>
    <message>
        <source>You are watching this game.</source>
        <translation>Tu regardes cette partie.</translation>
    </message>
    <message>
        <source>That is not your seat.</source>
        <translation>Ce n’est pas ta place.</translation>
    </message>
    <message>
        <source>sequence is missing.</source>
        <translation>sequence est manquant.</translation>
    </message>
    <message>
        <source>The host has muted you.</source>
        <translation>La personne responsable du salon a coupé ton tchat.</translation>
    </message>
    <message>
        <source>Slow down a little.</source>
        <translation>Ralentis un peu.</translation>
    </message>
    <message>
        <source>Choose someone else who is in the room.</source>
        <translation>Choisis quelqu’un d’autre dans le salon.</translation>
    </message>
    <message>
        <source>The host has removed you.</source>
        <translation>La personne responsable du salon t’a fait sortir.</translation>
    </message>
    <message>
        <source>This game has no bots.</source>
        <translation>Ce jeu n’a pas de bots.</translation>
    </message>
    <message>
        <source>choice is missing.</source>
        <translation>choice est manquant.</translation>
    </message>
    <message>
        <source>A password can have up to %1 characters.</source>
        <translation>Un mot de passe peut avoir jusqu’à %1 caractères.</translation>
    </message>
    <message>
        <source>The server is out of memory. Try again in a moment.</source>
        <translation>Le serveur manque de mémoire. Réessaie dans un instant.</translation>
    </message>
    <message>
        <source>That is not a code of six letters, a room’s link, or an address such as 192.168.1.20.</source>
        <translation>Ce n’est ni un code de six lettres, ni le lien d’un salon, ni une adresse comme 192.168.1.20.</translation>
    </message>
    <message>
        <source>%1 has joined.</source>
        <translation>%1 a rejoint le salon.</translation>
    </message>
    <message>
        <source>%1 has left.</source>
        <translation>%1 a quitté le salon.</translation>
    </message>
    <message>
        <source>%1 has taken a seat.</source>
        <translation>%1 a pris une place.</translation>
    </message>
    <message>
        <source>%1 did not come back in time.</source>
        <translation>%1 n’a pas pu revenir à temps.</translation>
    </message>
    <message>
        <source>%1 did not move in time.</source>
        <translation>%1 n’a pas joué à temps.</translation>
    </message>
    <message>
        <source>%1 wins!</source>
        <translation>%1 gagne&#xa0;!</translation>
    </message>
    <message>
        <source>It’s a draw.</source>
        <translation>Égalité.</translation>
    </message>
    <message>
        <source>Game over.</source>
        <translation>Partie terminée.</translation>
    </message>
    <message>
        <source>%1 would like a rematch.</source>
        <translation>%1 aimerait une revanche.</translation>
    </message>
    <message>
        <source>The JSON is nested more than %1 deep.</source>
        <translation>Le JSON est imbriqué sur plus de %1 niveaux.</translation>
    </message>
    <message>
        <source>The host has sent seats that this game does not have.</source>
        <translation>L’hôte a envoyé des places que ce jeu n’a pas.</translation>
    </message>
    <message>
        <source>must be true or false</source>
        <translation>doit être true ou false</translation>
    </message>
    <message>
        <source>must be a whole number of at most nine digits</source>
        <translation>doit être un nombre entier de neuf chiffres au plus</translation>
    </message>
    <message>
        <source>must be a whole number</source>
        <translation>doit être un nombre entier</translation>
    </message>
    <message>
        <source>must be a number</source>
        <translation>doit être un nombre</translation>
    </message>
    <message>
        <source>must be a whole number of milliseconds</source>
        <translation>doit être un nombre entier de millisecondes</translation>
    </message>
    <message>
        <source>must be text in double quotes</source>
        <translation>doit être un texte entre guillemets droits doubles</translation>
    </message>
    <message>
        <source>must not contain a NUL character</source>
        <translation>ne doit pas contenir de caractère NUL</translation>
    </message>
    <message>
        <source>must be an object in { }</source>
        <translation>doit être un objet entre { }</translation>
    </message>
    <message>
        <source>is missing</source>
        <translation>est manquant</translation>
    </message>
    <message>
        <source>must be a list in [ ]</source>
        <translation>doit être une liste entre [ ]</translation>
    </message>
    <message>
        <source>must be one of: %1</source>
        <translation>doit être l’une de ces valeurs&#xa0;: %1</translation>
    </message>
    <message>
        <source>Line %1 is not valid JSON: %2.</source>
        <translation>La ligne %1 n’est pas du JSON valide&#xa0;: %2.</translation>
    </message>
    <message>
        <source>The JSON must be one object in { }.</source>
        <translation>Le JSON doit être un seul objet entre { }.</translation>
    </message>
    <message>
        <source>This pack has format %1, which needs a newer Parlour.</source>
        <translation>Ce pack est au format %1, qui demande un Parlour plus récent.</translation>
    </message>
    <message>
        <source>Parlour cannot open %1: %2. The file is unchanged. You can play, but nothing will be saved.</source>
        <translation>Parlour ne peut pas ouvrir %1&#xa0;: %2. Le fichier est inchangé. Tu peux jouer, mais rien ne sera enregistré.</translation>
    </message>
    <message>
        <source>%1 is read-only. You can play and see your scores, but nothing new will be saved.</source>
        <translation>%1 est en lecture seule. Tu peux jouer et voir tes scores, mais rien de nouveau ne sera enregistré.</translation>
    </message>
    <message>
        <source>Parlour is already open in another window. You can play here too, but only that one saves.</source>
        <translation>Parlour est déjà ouvert dans une autre fenêtre. Tu peux aussi jouer ici, mais seule l’autre enregistre.</translation>
    </message>
    <message>
        <source>Parlour’s saved data is damaged, so it has started afresh. The old file is kept as %1.</source>
        <translation>Les données de Parlour sont endommagées&#xa0;: il repart à zéro. L’ancien fichier est conservé sous le nom %1.</translation>
    </message>
    <message>
        <source>%1 was saved by a newer Parlour, and is left as it is. Update Parlour to use it. Until then you can play, but nothing will be saved.</source>
        <translation>%1 a été enregistré par un Parlour plus récent, et reste tel quel. Mets Parlour à jour pour l’utiliser. D’ici là, tu peux jouer, mais rien ne sera enregistré.</translation>
    </message>
    <message>
        <source>it is damaged, and cannot be moved</source>
        <translation>il est endommagé et ne peut pas être déplacé</translation>
    </message>
    <message>
        <source>The disk is full, so this was not saved. Free some space and play on.</source>
        <translation>Le disque est plein&#xa0;: ceci n’a pas été enregistré. Libère de la place et continue à jouer.</translation>
    </message>
    <message>
        <source>Parlour’s saved data is damaged. Start Parlour again: it will keep the old file and make a new one.</source>
        <translation>Les données de Parlour sont endommagées. Relance Parlour&#xa0;: il gardera l’ancien fichier et en créera un nouveau.</translation>
    </message>
    <message>
        <source>Parlour could not use its saved data: %1.</source>
        <translation>Parlour n’a pas pu utiliser ses données&#xa0;: %1.</translation>
    </message>
    <message>
        <source>The title must be one line of up to %1 letters.</source>
        <translation>Le titre doit tenir sur une ligne de %1 lettres au plus.</translation>
    </message>
    <message>
        <source>Write a colour as # and six digits or letters, such as #1c4468.</source>
        <translation>Une couleur s’écrit avec # et six chiffres ou lettres, comme #1c4468.</translation>
    </message>
    <message>
        <source>An idle time can be from 10 to 3600 seconds.</source>
        <translation>Un délai d’inactivité va de 10 à 3600 secondes.</translation>
    </message>
    <message>
        <source>Opening hours need seven days, with times from 0 to 1439 minutes.</source>
        <translation>Les heures d’ouverture demandent sept jours, avec des horaires de 0 à 1439 minutes.</translation>
    </message>
    <message>
        <source>The volume can be from 0 to 100.</source>
        <translation>Le volume va de 0 à 100.</translation>
    </message>
    <message>
        <source>This set-up has format %1, which needs a newer Parlour.</source>
        <translation>Cette config est au format %1, qui demande un Parlour plus récent.</translation>
    </message>
    <message>
        <source>That game is no longer stored.</source>
        <translation>Cette partie n’est plus enregistrée.</translation>
    </message>
    <message>
        <source>its backup %1 cannot be written</source>
        <translation>impossible d’écrire sa sauvegarde %1</translation>
    </message>
    <message>
        <source>%1 changed while the pack was being added.</source>
        <translation>%1 a changé pendant l’ajout du pack.</translation>
    </message>
    <message>
        <source>A built-in pack has the id “%1”. Give this one another.</source>
        <translation>Un pack intégré a déjà l’id «&#xa0;%1&#xa0;». Donnes-en un autre à celui-ci.</translation>
    </message>
    <message>
        <source>A name cannot hold control characters.</source>
        <translation>Un nom ne peut pas contenir de caractères de contrôle.</translation>
    </message>
    <message>
        <source>A name can have up to %1 letters.</source>
        <translation>Un nom peut avoir jusqu’à %1 lettres.</translation>
    </message>
    <message>
        <source>Cannot open %1: %2.</source>
        <translation>Impossible d’ouvrir %1&#xa0;: %2.</translation>
    </message>
    <message>
        <source>The database failed: %1.</source>
        <translation>Erreur de la base de données&#xa0;: %1.</translation>
    </message>
    <message>
        <source>it was written by a newer Parlour, and is left as it is</source>
        <translation>son contenu vient d’un Parlour plus récent, et reste tel quel</translation>
    </message>
    <message>
        <source>the postgres:// URL is not valid</source>
        <translation>l’URL postgres:// n’est pas valide</translation>
    </message>
    <message>
        <source>Qt’s PostgreSQL driver is not installed</source>
        <translation>le pilote PostgreSQL de Qt n’est pas installé</translation>
    </message>
    <message>
        <source>That venue has been removed.</source>
        <translation>Ce lieu a été retiré.</translation>
    </message>
    <message>
        <source>There is no pack called “%1”.</source>
        <translation>Il n’y a pas de pack nommé «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>This is a replay.</source>
        <translation>Tu revois une partie passée.</translation>
    </message>
    <message>
        <source>%1 is not a kiosk’s set-up.</source>
        <translation>%1 n’est pas une config de borne.</translation>
    </message>
    <message>
        <source>A PIN has 4 to 12 digits.</source>
        <translation>Un PIN a 4 à 12 chiffres.</translation>
    </message>
    <message>
        <source>“%1” has a draft in the Studio. Finish or discard it, then import this again.</source>
        <translation>«&#xa0;%1&#xa0;» a un brouillon dans le Studio. Termine-le ou jette-le, puis refais l’import.</translation>
    </message>
    <message>
        <source>This copy of “%1” is not whole, so the one you have is kept.</source>
        <translation>Cette copie de «&#xa0;%1&#xa0;» est incomplète&#xa0;: la tienne est conservée.</translation>
    </message>
    <message>
        <source>“%1” has problems to fix before it can be played.</source>
        <translation>Il reste des choses à corriger dans «&#xa0;%1&#xa0;» avant d’y jouer.</translation>
    </message>
    <message>
        <source>“%1” is updated. Its scores and saved games are kept.</source>
        <translation>«&#xa0;%1&#xa0;» est à jour. Ses scores et ses parties enregistrées sont conservés.</translation>
    </message>
    <message>
        <source>“%1” is ready to play.</source>
        <translation>Tu peux jouer à «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>Parlour cannot write to its data folder: %1.</source>
        <translation>Parlour ne peut pas écrire dans son dossier de données&#xa0;: %1.</translation>
    </message>
    <message>
        <source>The connection has dropped. Reconnecting…</source>
        <translation>Connexion perdue. Reconnexion…</translation>
    </message>
    <message>
        <source>%2 has lost the connection, and has %1 s to come back.</source>
        <translation>%2 a perdu la connexion&#xa0;: forfait dans %1 s.</translation>
    </message>
    <message>
        <source>Make your move in %1 s, or you lose.</source>
        <translation>Joue ton coup, sinon forfait dans %1 s.</translation>
    </message>
    <message>
        <source>%2 has %1 s left to move.</source>
        <translation>%2 doit jouer, sinon forfait dans %1 s.</translation>
    </message>
    <message>
        <source>This device does not let Parlour host a party: %1.</source>
        <translation>Cet appareil ne laisse pas Parlour lancer une fête&#xa0;: %1.</translation>
    </message>
    <message>
        <source>%1 exists already. Choose another name.</source>
        <translation>%1 existe déjà. Choisis un autre nom.</translation>
    </message>
    <message>
        <source>there is no such file</source>
        <translation>ce fichier n’existe pas</translation>
    </message>
    <message>
        <source>it is damaged, or is not Parlour’s</source>
        <translation>il est endommagé, ou ne vient pas de Parlour</translation>
    </message>
    <message>
        <source>A race allows 5 to 120 seconds for each chin.</source>
        <translation>Une course laisse de 5 à 120 secondes par menton.</translation>
    </message>
    <message>
        <source>You have had your try at this chin.</source>
        <translation>Tu as déjà eu ton essai pour ce menton.</translation>
    </message>
    <message>
        <source>This game starts when its players are ready.</source>
        <translation>Ce jeu commence quand tout le monde est prêt.</translation>
    </message>
    <message>
        <source>Wait until someone has joined.</source>
        <translation>Attends que quelqu’un arrive.</translation>
    </message>
    <message>
        <source>It has columns for hints or other names, so it was read as a pack of faces.</source>
        <translation>Il y a des colonnes d’indices ou d’autres noms : le fichier a donc été lu comme un pack de visages.</translation>
    </message>
    <message>
        <source>The host has turned the chat off.</source>
        <translation>La personne responsable du salon a désactivé le tchat.</translation>
    </message>
    <message>
        <source>%1 is a server’s backup, not the app’s.</source>
        <translation>%1 est la sauvegarde d’un serveur, pas celle de l’application.</translation>
    </message>
    <message>
        <source>%1 is the app’s backup, not a server’s.</source>
        <translation>%1 est la sauvegarde de l’application, pas celle d’un serveur.</translation>
    </message>
    <message>
        <source>room is missing.</source>
        <translation>room est manquant.</translation>
    </message>
    <message>
        <source>This game starts when the host says so.</source>
        <translation>Ce jeu commence quand la personne responsable du salon le lance.</translation>
    </message>
    <message>
        <source>This sheet names none of the pictures.</source>
        <translation>Cette feuille ne cite aucune des images.</translation>
    </message>
    <message>
        <source>The game has been changed.</source>
        <translation>Le jeu a été changé.</translation>
    </message>
    <message>
        <source>The pack for this game is no longer on offer. Choose another game.</source>
        <translation>Le pack de ce jeu a été supprimé. Choisis un autre jeu.</translation>
    </message>
    <message>
        <source>That seat is on offer to someone who is waiting.</source>
        <translation>Cette place est proposée à quelqu’un qui attend.</translation>
    </message>
    <message>
        <source>There is no bot in that seat.</source>
        <translation>Il n’y a pas de bot à cette place.</translation>
    </message>
    <message>
        <source>The win is shared: %1.</source>
        <translation>La victoire est partagée&#xa0;: %1.</translation>
    </message>
    <message>
        <source>The host has ended the game.</source>
        <translation>La personne responsable du salon a arrêté la partie.</translation>
    </message>
    <message>
        <source>Make your move, or your turn is skipped in %1 s.</source>
        <translation>Joue, sinon ton tour sera sauté dans %1 s.</translation>
    </message>
    <message>
        <source>%2 has lost the connection. The game goes on without them in %1 s.</source>
        <translation>%2 n’a plus de connexion. La partie continue dans %1 s.</translation>
    </message>
    <message>
        <source>%2 must move, or their turn is skipped in %1 s.</source>
        <translation>%2 doit jouer, sinon son tour sera sauté dans %1 s.</translation>
    </message>
    <message>
        <source>%1 has lost the connection.</source>
        <translation>%1 n’a plus de connexion.</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>Place</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>Nom</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>Points</translation>
    </message>
    <message>
        <source>Right answers</source>
        <translation>Bonnes réponses</translation>
    </message>
    <message>
        <source>Rounds played</source>
        <translation>Manches jouées</translation>
    </message>
    <message>
        <source>Round</source>
        <translation>Manche</translation>
    </message>
    <message>
        <source>Face</source>
        <translation>Visage</translation>
    </message>
    <message>
        <source>Missed by</source>
        <translation>Manqué par</translation>
    </message>
    <message>
        <source>Out of</source>
        <translation>Sur</translation>
    </message>
    <message>
        <source>Answer</source>
        <translation>Réponse</translation>
    </message>
    <message>
        <source>This link no longer works. Ask for a new one.</source>
        <translation>Ce lien ne fonctionne plus. Demandes-en un nouveau.</translation>
    </message>
    <message>
        <source>That pack is private, so it cannot be played in a public room.</source>
        <translation>Ce pack est privé&#xa0;: on ne peut pas y jouer dans un salon public.</translation>
    </message>
    <message>
        <source>A password needs at least %1 characters.</source>
        <translation>Un mot de passe doit avoir au moins %1 caractères.</translation>
    </message>
    <message>
        <source>No server has ever run on %1, so it cannot replace a server’s data.</source>
        <translation>Aucun serveur n’a jamais utilisé %1&#xa0;: ce fichier ne peut pas remplacer les données d’un serveur.</translation>
    </message>
    <message>
        <source>there is no database of Parlour’s there. Check its name, or start the server once to make one</source>
        <translation>il n’y a pas de base de données de Parlour à cet endroit. Vérifie son nom, ou lance le serveur une fois pour en créer une</translation>
    </message>
    <message>
        <source>it holds nothing of Parlour’s. If it once did, restore a backup. To start afresh, delete it</source>
        <translation>elle ne contient rien de Parlour. Si c’était le cas avant, restaure une sauvegarde. Pour repartir de zéro, supprime-la</translation>
    </message>
    <message>
        <source>There is no venue called “%1”.</source>
        <translation>Il n’y a pas de lieu nommé «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>Won</source>
        <translation>Victoire</translation>
    </message>
    <message>
        <source>Drawn</source>
        <translation>Égalité</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>Défaite</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Résultat</translation>
    </message>
    <message>
        <source>Seconds</source>
        <translation>Secondes</translation>
    </message>
    <message>
        <source>it holds the app’s data, not a server’s</source>
        <translation>elle contient les données de l’application, pas celles d’un serveur</translation>
    </message>
    <message>
        <source>A pack of this kind can have up to %1 entries. Split it into several.</source>
        <translation>Un pack de ce type peut avoir jusqu’à %1 entrées. Divise-le en plusieurs.</translation>
    </message>
    <message>
        <source>The host cannot read this room any more. Open a new one.</source>
        <translation>L’hôte ne peut plus lire ce salon. Ouvres-en un nouveau.</translation>
    </message>
    <message>
        <source>New deck</source>
        <translation>Nouveau paquet</translation>
    </message>
    <message>
        <source>Pairs: %1</source>
        <translation>Paires&#xa0;: %1</translation>
    </message>
    <message>
        <source>Card back</source>
        <translation>Dos des cartes</translation>
    </message>
    <message>
        <source>New faces</source>
        <translation>Nouveaux visages</translation>
    </message>
    <message>
        <source>Faces: %1</source>
        <translation>Visages&#xa0;: %1</translation>
    </message>
    <message>
        <source>New story</source>
        <translation>Nouvelle histoire</translation>
    </message>
    <message>
        <source>Quests: %1</source>
        <translation>Quêtes&#xa0;: %1</translation>
    </message>
    <message>
        <source>Map</source>
        <translation>Carte</translation>
    </message>
    <message>
        <source>The right answer was taken for the number of a choice. To be sure, write it as a letter: A, B, C or D.</source>
        <translation>La bonne réponse a été lue comme le numéro d’un choix. Pour être sûr, écris une lettre&#xa0;: A, B, C ou D.</translation>
    </message>
    <message>
        <source>The time “%1” is not 5 to 300 seconds.</source>
        <translation>Le temps «&#xa0;%1&#xa0;» n’est pas entre 5 et 300 secondes.</translation>
    </message>
    <message>
        <source>This row has no question.</source>
        <translation>Cette ligne n’a pas de question.</translation>
    </message>
    <message>
        <source>This question has no right answer.</source>
        <translation>Cette question n’a pas de bonne réponse.</translation>
    </message>
    <message>
        <source>The right answer “%1” is none of this question’s choices.</source>
        <translation>La bonne réponse «&#xa0;%1&#xa0;» ne fait pas partie des choix.</translation>
    </message>
    <message>
        <source>This will not fit on a phone. Keep it to %1 letters.</source>
        <translation>Cela ne tient pas sur un téléphone. Limite-toi à %1 caractères.</translation>
    </message>
    <message>
        <source>A question can have up to %1 choices.</source>
        <translation>Une question peut avoir jusqu’à %1 choix.</translation>
    </message>
    <message>
        <source>Two choices are the same: “%1”.</source>
        <translation>Deux choix sont identiques&#xa0;: «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>This question has answers of two kinds.</source>
        <translation>Cette question a deux types de réponses.</translation>
    </message>
    <message>
        <source>This cannot be less than 0.</source>
        <translation>Cela ne peut pas être inférieur à 0.</translation>
    </message>
    <message>
        <source>It takes at least two to make an order.</source>
        <translation>Il en faut au moins deux pour faire un ordre.</translation>
    </message>
    <message>
        <source>An answer to type must have letters or digits in it.</source>
        <translation>Une réponse à écrire doit avoir des lettres ou des chiffres.</translation>
    </message>
    <message>
        <source>Give one place for each right answer, counted from 1.</source>
        <translation>Donne une place pour chaque bonne réponse, à partir de 1.</translation>
    </message>
    <message>
        <source>A question can have 5 to 300 seconds.</source>
        <translation>Une question peut durer de 5 à 300 secondes.</translation>
    </message>
    <message>
        <source>What is this?</source>
        <translation>Qu’est-ce que c’est&#xa0;?</translation>
    </message>
    <message>
        <source>It has columns for right or wrong answers, so it was read as a quiz.</source>
        <translation>Il y a des colonnes de bonnes ou de mauvaises réponses, donc il a été lu comme un quiz.</translation>
    </message>
    <message>
        <source>Too few of these questions are short enough for cards.</source>
        <translation>Trop peu de ces questions sont assez courtes pour des cartes.</translation>
    </message>
    <message>
        <source>A quiz asks up to %1 questions at a time.</source>
        <translation>Un quiz pose jusqu’à %1 questions à la fois.</translation>
    </message>
    <message>
        <source>There is nothing to ask. A question needs a right answer.</source>
        <translation>Il n’y a rien à demander. Il faut une bonne réponse à chaque question.</translation>
    </message>
    <message>
        <source>There is nothing to ask. A card needs a picture or a second side.</source>
        <translation>Il n’y a rien à demander. Il faut une image ou un second côté à chaque carte.</translation>
    </message>
    <message>
        <source>Type an answer first.</source>
        <translation>Écris d’abord une réponse.</translation>
    </message>
    <message>
        <source>Type one number, in digits.</source>
        <translation>Écris un seul nombre, en chiffres.</translation>
    </message>
    <message>
        <source>Put all of them in order.</source>
        <translation>Mets-les tous dans l’ordre.</translation>
    </message>
    <message>
        <source>Choose one of the answers.</source>
        <translation>Choisis une des réponses.</translation>
    </message>
    <message>
        <source>You have answered this one.</source>
        <translation>Tu as déjà répondu.</translation>
    </message>
    <message>
        <source>New quiz</source>
        <translation>Nouveau quiz</translation>
    </message>
    <message>
        <source>My quiz</source>
        <translation>Mon quiz</translation>
    </message>
    <message>
        <source>Questions: %1</source>
        <translation>Questions&#xa0;: %1</translation>
    </message>
    <message>
        <source>Question %1</source>
        <translation>Question %1</translation>
    </message>
    <message>
        <source>Who is it?</source>
        <translation>Qui est-ce&#xa0;?</translation>
    </message>
    <message>
        <source>What goes with this?</source>
        <translation>Qu’est-ce qui va avec&#xa0;?</translation>
    </message>
    <message>
        <source>Which picture is it?</source>
        <translation>Quelle est la bonne image&#xa0;?</translation>
    </message>
    <message>
        <source>Choose all that are right.</source>
        <translation>Choisis toutes les bonnes réponses.</translation>
    </message>
    <message>
        <source>Tap them in the right order.</source>
        <translation>Touche-les dans le bon ordre.</translation>
    </message>
    <message>
        <source>The nearest number wins.</source>
        <translation>Le nombre le plus proche gagne.</translation>
    </message>
    <message>
        <source>True</source>
        <translation>Vrai</translation>
    </message>
    <message>
        <source>False</source>
        <translation>Faux</translation>
    </message>
    <message>
        <source>A move can have 10 to 120 seconds.</source>
        <translation>Un coup peut durer de 10 à 120 secondes.</translation>
    </message>
    <message>
        <source>There is no such team.</source>
        <translation>Cette équipe n’existe pas.</translation>
    </message>
    <message>
        <source>A vote can have 10 to 120 seconds.</source>
        <translation>Un vote peut durer de 10 à 120 secondes.</translation>
    </message>
    <message>
        <source>Foxes</source>
        <translation>Renards</translation>
    </message>
    <message>
        <source>Owls</source>
        <translation>Hiboux</translation>
    </message>
    <message>
        <source>Pandas</source>
        <translation>Pandas</translation>
    </message>
    <message>
        <source>Frogs</source>
        <translation>Grenouilles</translation>
    </message>
    <message>
        <source>Lions</source>
        <translation>Lions</translation>
    </message>
    <message>
        <source>Koalas</source>
        <translation>Koalas</translation>
    </message>
    <message>
        <source>Penguins</source>
        <translation>Manchots</translation>
    </message>
    <message>
        <source>Octopuses</source>
        <translation>Pieuvres</translation>
    </message>
    <message>
        <source>Bot</source>
        <translation>Bot</translation>
    </message>
    <message>
        <source>Player %1</source>
        <translation>Joueur %1</translation>
    </message>
    <message>
        <source>That code has been used, or is too old. Ask the big screen for a new one.</source>
        <translation>Ce code a déjà servi ou est trop ancien. Affiches-en un nouveau sur le grand écran.</translation>
    </message>
    <message>
        <source>This room gives you a name.</source>
        <translation>Ce salon te donne un nom.</translation>
    </message>
    <message>
        <source>There can be 2 to 8 teams.</source>
        <translation>Il peut y avoir de 2 à 8 équipes.</translation>
    </message>
    <message>
        <source>This phone is no longer the remote control.</source>
        <translation>Ce téléphone n’est plus la télécommande.</translation>
    </message>
    <message>
        <source>A game against strangers cannot be paused.</source>
        <translation>Une partie contre des inconnus ne peut pas être mise en pause.</translation>
    </message>
    <message>
        <source>Someone has been removed.</source>
        <translation>Quelqu’un a été exclu.</translation>
    </message>
    <message>
        <source>The chat has been cleared.</source>
        <translation>Le tchat a été effacé.</translation>
    </message>
    <message>
        <source>%1 players share the win!</source>
        <translation>%1 joueurs se partagent la victoire&#xa0;!</translation>
    </message>
    <message>
        <source>The %1 win!</source>
        <translation>Les %1 gagnent&#xa0;!</translation>
    </message>
    <message>
        <source>The best teams are level.</source>
        <translation>Les meilleures équipes sont à égalité.</translation>
    </message>
    <message>
        <source>The story has ended.</source>
        <translation>L’histoire est terminée.</translation>
    </message>
    <message>
        <source>Team</source>
        <translation>Équipe</translation>
    </message>
    <message>
        <source>No answer</source>
        <translation>Sans réponse</translation>
    </message>
    <message>
        <source>Right answer</source>
        <translation>Bonne réponse</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>Juste</translation>
    </message>
    <message>
        <source>Wrong</source>
        <translation>Faux</translation>
    </message>
    <message>
        <source>Question</source>
        <translation>Question</translation>
    </message>
    <message>
        <source>The beginning</source>
        <translation>Le début</translation>
    </message>
    <message>
        <source>Add a choice, or let the story end here.</source>
        <translation>Ajoute un choix, ou fais finir l’histoire ici.</translation>
    </message>
    <message>
        <source>“%1” has no choices under it.</source>
        <translation>Il n’y a pas de choix sous « %1 ».</translation>
    </message>
    <message>
        <source>Parlour does not know the encoding “%1”.</source>
        <translation>Parlour ne connaît pas l’encodage « %1 ».</translation>
    </message>
    <message>
        <source>It is not text in the encoding %1. Choose another encoding, or save the file as UTF-8.</source>
        <translation>Ce n’est pas du texte dans l’encodage %1. Choisis-en un autre, ou enregistre le fichier en UTF-8.</translation>
    </message>
    <message>
        <source>It is not Unicode, and was read as %1. If letters look wrong, choose another encoding.</source>
        <translation>Ce n’est pas de l’Unicode : il a été lu en %1. Si des lettres sont fausses, choisis un autre encodage.</translation>
    </message>
    <message>
        <source>“%1” is in several folders: %2. Give its folder too.</source>
        <translation>« %1 » est dans plusieurs dossiers : %2. Indique aussi son dossier.</translation>
    </message>
    <message>
        <source>Card %1 lacks one of its sides.</source>
        <translation>Il manque une face à la carte %1.</translation>
    </message>
    <message>
        <source>video</source>
        <translation>vidéo</translation>
    </message>
    <message>
        <source>“%1” lacks its text or its right answer.</source>
        <translation>Il manque à « %1 » son texte ou sa bonne réponse.</translation>
    </message>
    <message>
        <source>This H5P file is of the type “%1”. Parlour takes memory games, flashcards, dialog cards and questions with choices.</source>
        <translation>Ce fichier H5P est du type « %1 ». Parlour prend les jeux de mémoire, les cartes mémoire, les cartes de dialogue et les questions à choix.</translation>
    </message>
    <message>
        <source>It has formulas in LaTeX, which are shown as they were typed.</source>
        <translation>Il contient des formules LaTeX, affichées telles qu’elles ont été tapées.</translation>
    </message>
    <message>
        <source>Pasted list</source>
        <translation>Liste collée</translation>
    </message>
    <message>
        <source>The names in this zip were read as %1. If letters look wrong, choose another encoding.</source>
        <translation>Les noms de ce zip ont été lus en %1. Si des lettres sont fausses, choisis un autre encodage.</translation>
    </message>
    <message>
        <source>These surnames count as answers too, as nobody shares them: %1.</source>
        <translation>Ces noms de famille comptent aussi comme réponses, car ils sont uniques : %1.</translation>
    </message>
    <message>
        <source>This photo has no name of its own, so it is called “%1”.</source>
        <translation>Cette photo n’a pas de nom à elle, elle s’appelle donc « %1 ».</translation>
    </message>
    <message>
        <source>The choices were counted from 0, as some right answers are 0.</source>
        <translation>Les choix ont été comptés à partir de 0, car certaines bonnes réponses valent 0.</translation>
    </message>
    <message>
        <source>“%1” is a kind of question that Parlour does not have: %2.</source>
        <translation>« %1 » est un type de question que Parlour n’a pas : %2.</translation>
    </message>
    <message>
        <source>No column holds the questions.</source>
        <translation>Aucune colonne ne contient les questions.</translation>
    </message>
    <message>
        <source>These look like questions, but no column says which answer is right.</source>
        <translation>On dirait des questions, mais aucune colonne ne dit quelle réponse est la bonne.</translation>
    </message>
    <message>
        <source>several gaps</source>
        <translation>plusieurs trous</translation>
    </message>
    <message>
        <source>matching</source>
        <translation>appariement</translation>
    </message>
    <message>
        <source>no fixed answer</source>
        <translation>pas de réponse fixe</translation>
    </message>
    <message>
        <source>%1 is a Twine story, which Parlour cannot read. Press New story in the Studio, and copy each passage into a scene.</source>
        <translation>%1 est une histoire Twine, que Parlour ne sait pas lire. Commence une nouvelle histoire dans le Studio, et copie chaque passage dans une scène.</translation>
    </message>
    <message>
        <source>%1 is an Anki package. In Anki, choose Export and then Notes in Plain Text, and import that.</source>
        <translation>%1 est un paquet Anki. Dans Anki, exporte les notes en texte brut, puis importe ce fichier.</translation>
    </message>
    <message>
        <source>%1 is a kind of workbook that Parlour cannot read. Save it as .xlsx, or copy its cells and paste them into Parlour.</source>
        <translation>%1 est un type de classeur que Parlour ne sait pas lire. Enregistre-le en .xlsx, ou copie ses cellules et colle-les dans Parlour.</translation>
    </message>
    <message>
        <source>%1 is a document. Open it, copy the list, and paste that into Parlour.</source>
        <translation>%1 est un document. Ouvre-le, copie la liste et colle-la dans Parlour.</translation>
    </message>
    <message>
        <source>Parlour cannot import %1. It takes pictures, lists, sheets, quizzes, zips, H5P files, quest files and .parlour files.</source>
        <translation>Parlour ne peut pas importer %1. Il prend les images, listes, tableaux, quiz, zips, fichiers H5P, fichiers de quêtes et fichiers .parlour.</translation>
    </message>
    <message>
        <source>This row explains the columns.</source>
        <translation>Cette ligne explique les colonnes.</translation>
    </message>
    <message>
        <source>This row was taken for a total.</source>
        <translation>Cette ligne a été prise pour un total.</translation>
    </message>
    <message>
        <source>Line %1 is empty, so it is no header.</source>
        <translation>La ligne %1 est vide : ce n’est pas un en-tête.</translation>
    </message>
    <message>
        <source>This row is above the list, so it was taken for a title and left out.</source>
        <translation>Cette ligne est au-dessus de la liste : elle a été prise pour un titre et ignorée.</translation>
    </message>
    <message>
        <source>This row was taken for a header.</source>
        <translation>Cette ligne a été prise pour un en-tête.</translation>
    </message>
    <message>
        <source>No row was taken for a header, so this one is played too.</source>
        <translation>Aucune ligne n’a été prise pour un en-tête : celle-ci est donc jouée aussi.</translation>
    </message>
    <message>
        <source>“%1” translates nothing that is in the pack.</source>
        <translation>« %1 » ne traduit rien de ce qui est dans le pack.</translation>
    </message>
    <message>
        <source>“%1” is already translated as “%2”.</source>
        <translation>« %1 » est déjà traduit par « %2 ».</translation>
    </message>
    <message>
        <source>It has no column %1.</source>
        <translation>Il n’y a pas de colonne %1.</translation>
    </message>
    <message>
        <source>It is not a list in plain text. Open it, copy the list, and paste that into Parlour.</source>
        <translation>Ce n’est pas une liste en texte brut. Ouvre le fichier, copie la liste et colle-la dans Parlour.</translation>
    </message>
    <message>
        <source>It has a password, or is in Excel’s old format. Save it as .xlsx, with no password.</source>
        <translation>Il a un mot de passe, ou l’ancien format d’Excel. Enregistre-le en .xlsx, sans mot de passe.</translation>
    </message>
    <message>
        <source>Line %1 has more than %2 columns.</source>
        <translation>La ligne %1 a plus de %2 colonnes.</translation>
    </message>
    <message>
        <source>A quotation mark joins lines %1 to %2 into one row.</source>
        <translation>Un guillemet réunit les lignes %1 à %2 en une seule.</translation>
    </message>
    <message>
        <source>Each row was split at its first “%1” only.</source>
        <translation>Chaque ligne n’a été coupée qu’à son premier « %1 ».</translation>
    </message>
    <message>
        <source>This line was taken for the rest of line %1.</source>
        <translation>Cette ligne a été prise pour la suite de la ligne %1.</translation>
    </message>
    <message>
        <source>“%1” has no other side.</source>
        <translation>« %1 » n’a pas d’autre face.</translation>
    </message>
    <message>
        <source>The workbook is damaged. Open it in your spreadsheet program, and save it again.</source>
        <translation>Le classeur est abîmé. Ouvre-le dans ton tableur et enregistre-le à nouveau.</translation>
    </message>
    <message>
        <source>A formula here has no result yet. Open the workbook, and save it again.</source>
        <translation>Une formule ici n’a pas encore de résultat. Ouvre le classeur et enregistre-le à nouveau.</translation>
    </message>
    <message>
        <source>A cell here shows the error %1.</source>
        <translation>Une cellule ici affiche l’erreur %1.</translation>
    </message>
    <message>
        <source>It has no sheet “%1”, only these: %2.</source>
        <translation>Il n’y a pas de feuille « %1 », seulement celles-ci : %2.</translation>
    </message>
    <message>
        <source>Of its sheets (%1), only “%2” was read.</source>
        <translation>De ses feuilles (%1), seule « %2 » a été lue.</translation>
    </message>
    <message>
        <source>Pictures inside a workbook are not read. Save them beside it, and give their names in a column.</source>
        <translation>Les images d’un classeur ne sont pas lues. Enregistre-les à côté, et mets leurs noms dans une colonne.</translation>
    </message>
    <message>
        <source>Question %1 lacks its text or its right answer.</source>
        <translation>Il manque à la question %1 son texte ou sa bonne réponse.</translation>
    </message>
    <message>
        <source>Nothing comes after this choice, so the story just stops.</source>
        <translation>Rien ne suit ce choix, l’histoire s’arrête donc net.</translation>
    </message>
    <message>
        <source>“%1” has no other side, so it is paired with itself.</source>
        <translation>« %1 » n’a pas d’autre face, et fait donc la paire avec lui-même.</translation>
    </message>
    <message>
        <source>This is still the name of the photo’s file.</source>
        <translation>C’est encore le nom du fichier de la photo.</translation>
    </message>
    <message>
        <source>These questions are too long for cards.</source>
        <translation>Ces questions sont trop longues pour des cartes.</translation>
    </message>
    <message>
        <source>A story cannot be printed.</source>
        <translation>Une histoire ne peut pas être imprimée.</translation>
    </message>
    <message>
        <source>(Number them in order.)</source>
        <translation>(Numérote-les dans l’ordre.)</translation>
    </message>
    <message>
        <source>(Tick all that are right.)</source>
        <translation>(Coche toutes les bonnes réponses.)</translation>
    </message>
    <message>
        <source>(Listen.)</source>
        <translation>(Écoute.)</translation>
    </message>
    <message>
        <source>These cards have only one side, so there is nothing to ask.</source>
        <translation>Ces cartes n’ont qu’une face : il n’y a rien à demander.</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nom</translation>
    </message>
    <message>
        <source>Answers: %1</source>
        <translation>Réponses : %1</translation>
    </message>
    <message>
        <source>Its names are not in the encoding %1.</source>
        <translation>Ses noms ne sont pas dans l’encodage %1.</translation>
    </message>
    <message>
        <source>The end</source>
        <translation>Fin</translation>
    </message>
    <message>
        <source>The right answer was taken for a choice’s own words, not its number.</source>
        <translation>La bonne réponse a été prise pour le texte d’un choix, pas pour son numéro.</translation>
    </message>
    <message>
        <source>Two choices here are the same. In GIFT, write \ before = ~ or # in an answer.</source>
        <translation>Deux choix sont identiques ici. En GIFT, écris \ devant = ~ ou # dans une réponse.</translation>
    </message>
    <message>
        <source>Each question here takes several rows. Put it in one, with a column for each choice.</source>
        <translation>Ici, chaque question prend plusieurs lignes. Mets-la sur une seule, avec une colonne par choix.</translation>
    </message>
    <message>
        <source>Of its columns, number %1 was taken for the other side.</source>
        <translation>La colonne %1 a été prise pour l’autre face.</translation>
    </message>
    <message>
        <source>Each line was split in two, though it may be one word. If so, choose no separator.</source>
        <translation>Chaque ligne a été coupée en deux, mais c’est peut-être un seul mot. Dans ce cas, ne choisis aucun séparateur.</translation>
    </message>
    <message>
        <source>Line %1 has a text of more than %2 letters.</source>
        <translation>La ligne %1 a un texte de plus de %2 caractères.</translation>
    </message>
    <message>
        <source>The host does not offer that for playing alone.</source>
        <translation>L’hôte ne propose pas cela pour jouer seul.</translation>
    </message>
    <message>
        <source>This room is for one person.</source>
        <translation>Ce salon est pour une seule personne.</translation>
    </message>
    <message>
        <source>Its labels are long, so each picture will open with its whole label.</source>
        <translation>Ses cartels sont longs&#xa0;: chaque image s’ouvrira donc avec tout son cartel.</translation>
    </message>
    <message>
        <source>It is not Unicode, and was read as %1. If letters look wrong, save it as CSV UTF-8.</source>
        <translation>Ce n’est pas de l’Unicode&#xa0;: il a été lu en %1. Si des lettres sont fausses, enregistre-le en CSV UTF-8.</translation>
    </message>
    <message>
        <source>None of the texts is in it. One column must have them as they are now.</source>
        <translation>Aucun des textes n’y figure. Une colonne doit les contenir tels qu’ils sont.</translation>
    </message>
    <message>
        <source>“%1” is not one of the texts.</source>
        <translation>«&#xa0;%1&#xa0;» ne fait pas partie des textes.</translation>
    </message>
    <message>
        <source>No column is headed by a language, such as “Deutsch”.</source>
        <translation>Aucune colonne n’a une langue pour titre, comme «&#xa0;English&#xa0;».</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>Texte</translation>
    </message>
    <message>
        <source>A kiosk’s status has too many packs, or a text that is not one short line.</source>
        <translation>L’état d’une borne a trop de packs, ou un texte qui n’est pas une courte ligne.</translation>
    </message>
    <message>
        <source>Initials are one to three letters.</source>
        <translation>Les initiales, c’est une à trois lettres.</translation>
    </message>
    <message>
        <source>The welcome can have up to %1 letters.</source>
        <translation>Le message d’accueil peut avoir jusqu’à %1 caractères.</translation>
    </message>
    <message>
        <source>The home page has room for %1 tiles.</source>
        <translation>La page d’accueil a de la place pour %1 tuiles.</translation>
    </message>
    <message>
        <source>The welcome screen takes up to %1 pictures.</source>
        <translation>L’écran d’accueil prend jusqu’à %1 images.</translation>
    </message>
    <message>
        <source>A name can stay for 1 to 366 days.</source>
        <translation>Un nom peut rester de 1 à 366 jours.</translation>
    </message>
    <message>
        <source>There is no room for this picture, or those after it.</source>
        <translation>Il n’y a pas de place pour cette image ni pour les suivantes.</translation>
    </message>
    <message>
        <source>No picture was added.</source>
        <translation>Aucune image n’a été ajoutée.</translation>
    </message>
    <message>
        <source>One of this set-up’s pictures is missing or damaged.</source>
        <translation>Une image de cette configuration manque ou est abîmée.</translation>
    </message>
    <message>
        <source>Better together</source>
        <translation>Mieux à plusieurs</translation>
    </message>
    <message>
        <source>Finish a game with another person.</source>
        <translation>Termine une partie avec quelqu’un d’autre.</translation>
    </message>
    <message>
        <source>A bit of everything</source>
        <translation>Un peu de tout</translation>
    </message>
    <message>
        <source>Finish every one of the games.</source>
        <translation>Termine une partie de chaque jeu.</translation>
    </message>
    <message>
        <source>Part of the furniture</source>
        <translation>Comme à la maison</translation>
    </message>
    <message>
        <source>Finish 50 games.</source>
        <translation>Termine 50 parties.</translation>
    </message>
    <message>
        <source>Hello! Have we met? I forget.</source>
        <translation>Bonjour&#xa0;! On se connaît&#xa0;? J’ai oublié.</translation>
    </message>
    <message>
        <source>What fun! What were we playing?</source>
        <translation>C’était drôle&#xa0;! On jouait à quoi&#xa0;?</translation>
    </message>
    <message>
        <source>I don’t miss much.</source>
        <translation>Peu de choses m’échappent.</translation>
    </message>
    <message>
        <source>You kept me on my claws. Again?</source>
        <translation>Tu m’as fait battre des ailes. Encore&#xa0;?</translation>
    </message>
    <message>
        <source>I have never made a mistake. So far.</source>
        <translation>Je n’ai jamais fait d’erreur. Pour l’instant.</translation>
    </message>
    <message>
        <source>Beep. I enjoyed that. Is that normal?</source>
        <translation>Bip. Ça m’a plu. C’est normal&#xa0;?</translation>
    </message>
    <message>
        <source>I only know a few chins, but I’ll try!</source>
        <translation>Je connais peu de mentons, mais j’essaie&#xa0;!</translation>
    </message>
    <message>
        <source>So many chins! One more go?</source>
        <translation>Que de mentons&#xa0;! On rejoue&#xa0;?</translation>
    </message>
    <message>
        <source>I never forget a chin.</source>
        <translation>Je n’oublie jamais un menton.</translation>
    </message>
    <message>
        <source>A fine eye you have. Once more?</source>
        <translation>Tu as l’œil. Encore une fois&#xa0;?</translation>
    </message>
    <message>
        <source>Even I don’t know what I’ll throw!</source>
        <translation>Même moi, je ne sais pas ce que je vais jouer&#xa0;!</translation>
    </message>
    <message>
        <source>Boing! Let’s go again!</source>
        <translation>Boing&#xa0;! On recommence&#xa0;!</translation>
    </message>
    <message>
        <source>I am watching your habits.</source>
        <translation>J’observe tes habitudes.</translation>
    </message>
    <message>
        <source>I have made notes. Another?</source>
        <translation>J’ai pris des notes. Une autre&#xa0;?</translation>
    </message>
    <message>
        <source>Wake me when it’s my turn.</source>
        <translation>Réveille-moi quand c’est mon tour.</translation>
    </message>
    <message>
        <source>That was nice. Another, or a nap?</source>
        <translation>C’était bien. Une autre, ou une sieste&#xa0;?</translation>
    </message>
    <message>
        <source>I can spot two in a row. Mostly.</source>
        <translation>Je repère deux pions alignés. Souvent.</translation>
    </message>
    <message>
        <source>Good game! I need a snack.</source>
        <translation>Belle partie&#xa0;! Il me faut un goûter.</translation>
    </message>
    <message>
        <source>I like to think things through.</source>
        <translation>J’aime bien réfléchir.</translation>
    </message>
    <message>
        <source>Hmm. I shall think about that one.</source>
        <translation>Hum. Je vais y repenser.</translation>
    </message>
    <message>
        <source>Good eye</source>
        <translation>Œil de lynx</translation>
    </message>
    <message>
        <source>Name ten faces in one game of Whose Chin?</source>
        <translation>Nomme dix visages dans une partie d’«&#xa0;À qui ce menton&#xa0;?&#xa0;».</translation>
    </message>
    <message>
        <source>Seal of approval</source>
        <translation>Sceau d’approbation</translation>
    </message>
    <message>
        <source>Win a game of Whose Chin? on your own.</source>
        <translation>Gagne en solo une partie d’«&#xa0;À qui ce menton&#xa0;?&#xa0;».</translation>
    </message>
    <message>
        <source>Animal spotter</source>
        <translation>Sur la piste des animaux</translation>
    </message>
    <message>
        <source>Win with the animal chins.</source>
        <translation>Gagne avec les mentons d’animaux.</translation>
    </message>
    <message>
        <source>Chin detective</source>
        <translation>Détective des mentons</translation>
    </message>
    <message>
        <source>Against the clock</source>
        <translation>Contre la montre</translation>
    </message>
    <message>
        <source>Finish a game of How fast?</source>
        <translation>Termine une partie de Chrono.</translation>
    </message>
    <message>
        <source>First pairs</source>
        <translation>Premières paires</translation>
    </message>
    <message>
        <source>Find all the pairs in a game of Memory.</source>
        <translation>Trouve toutes les paires d’une partie de Memory.</translation>
    </message>
    <message>
        <source>Never forgets</source>
        <translation>Mémoire d’éléphant</translation>
    </message>
    <message>
        <source>Get three stars in Memory.</source>
        <translation>Obtiens trois étoiles au Memory.</translation>
    </message>
    <message>
        <source>Wild thing</source>
        <translation>Joker&#xa0;!</translation>
    </message>
    <message>
        <source>Win a level with the wild card.</source>
        <translation>Gagne un niveau avec le joker.</translation>
    </message>
    <message>
        <source>Good things come in threes</source>
        <translation>Jamais deux sans trois</translation>
    </message>
    <message>
        <source>Win a level with threes.</source>
        <translation>Gagne un niveau avec des trios.</translation>
    </message>
    <message>
        <source>All ears</source>
        <translation>Tout ouïe</translation>
    </message>
    <message>
        <source>Win a level with pairs by sound.</source>
        <translation>Gagne un niveau de paires à l’oreille.</translation>
    </message>
    <message>
        <source>Keep your eye on it</source>
        <translation>Ouvre l’œil</translation>
    </message>
    <message>
        <source>Win a level where the cards trade places.</source>
        <translation>Gagne un niveau où les cartes changent de place.</translation>
    </message>
    <message>
        <source>To the castle</source>
        <translation>Jusqu’au château</translation>
    </message>
    <message>
        <source>Win the last level of the journey.</source>
        <translation>Gagne le dernier niveau du voyage.</translation>
    </message>
    <message>
        <source>Daily helping</source>
        <translation>Ration du jour</translation>
    </message>
    <message>
        <source>Finish the day’s cards on five different days.</source>
        <translation>Termine la donne du jour cinq jours différents.</translation>
    </message>
    <message>
        <source>The big one</source>
        <translation>Le gros morceau</translation>
    </message>
    <message>
        <source>Clear a board of 64 cards in Free play.</source>
        <translation>Vide un plateau de 64 cartes en jeu libre.</translation>
    </message>
    <message>
        <source>One of the players can have a head start of 1 to 10 pairs.</source>
        <translation>Un des joueurs peut avoir 1 à 10 paires d’avance.</translation>
    </message>
    <message>
        <source>Reach the end of a story.</source>
        <translation>Arrive à la fin d’une histoire.</translation>
    </message>
    <message>
        <source>What if?</source>
        <translation>Et si&#xa0;?</translation>
    </message>
    <message>
        <source>Find three different endings.</source>
        <translation>Trouve trois fins différentes.</translation>
    </message>
    <message>
        <source>Bookworm</source>
        <translation>Rat de bibliothèque</translation>
    </message>
    <message>
        <source>Reach the end of three different stories.</source>
        <translation>Arrive à la fin de trois histoires différentes.</translation>
    </message>
    <message>
        <source>Every path</source>
        <translation>Tous les chemins</translation>
    </message>
    <message>
        <source>Find ten different endings.</source>
        <translation>Trouve dix fins différentes.</translation>
    </message>
    <message>
        <source>{name} was carried home with nothing but a good story.</source>
        <translation>On a ramené {name} à la maison, sans rien d’autre qu’une bonne histoire.</translation>
    </message>
    <message>
        <source>{name} was carried home, and had just enough to pay the doctor.</source>
        <translation>On a ramené {name} à la maison, avec juste de quoi payer le docteur.</translation>
    </message>
    <message>
        <source>{name} was carried home rich, and counted it all from bed.</source>
        <translation>On a ramené {name} à la maison, riche, pour tout compter depuis son lit.</translation>
    </message>
    <message>
        <source>Curious</source>
        <translation>Curiosité</translation>
    </message>
    <message>
        <source>Finish a quiz.</source>
        <translation>Termine un quiz.</translation>
    </message>
    <message>
        <source>Top of the class</source>
        <translation>En tête de la classe</translation>
    </message>
    <message>
        <source>Get three stars in a quiz.</source>
        <translation>Obtiens trois étoiles à un quiz.</translation>
    </message>
    <message>
        <source>Busy bee</source>
        <translation>Petite abeille</translation>
    </message>
    <message>
        <source>Practise a quiz three times.</source>
        <translation>Termine trois entraînements.</translation>
    </message>
    <message>
        <source>This and that</source>
        <translation>De-ci de-là</translation>
    </message>
    <message>
        <source>Finish quizzes on three different packs.</source>
        <translation>Termine des quiz sur trois packs différents.</translation>
    </message>
    <message>
        <source>Rock on</source>
        <translation>Solide comme un roc</translation>
    </message>
    <message>
        <source>Win at Rock Paper Scissors.</source>
        <translation>Gagne à pierre-feuille-ciseaux.</translation>
    </message>
    <message>
        <source>Snip snap</source>
        <translation>Clic-clac</translation>
    </message>
    <message>
        <source>Win a best of five.</source>
        <translation>Gagne un match en 5 manches.</translation>
    </message>
    <message>
        <source>Mind reader</source>
        <translation>Télépathe</translation>
    </message>
    <message>
        <source>Beat the bot that learns your habits.</source>
        <translation>Bats le bot qui apprend tes habitudes.</translation>
    </message>
    <message>
        <source>Three in a row</source>
        <translation>Trois alignés</translation>
    </message>
    <message>
        <source>Win at Tic-tac-toe.</source>
        <translation>Gagne au morpion.</translation>
    </message>
    <message>
        <source>Nobody gets past</source>
        <translation>On ne passe pas</translation>
    </message>
    <message>
        <source>Draw with the perfect bot at Tic-tac-toe.</source>
        <translation>Fais match nul au morpion contre le bot parfait.</translation>
    </message>
    <message>
        <source>Nine boards at once</source>
        <translation>Neuf grilles à la fois</translation>
    </message>
    <message>
        <source>Win a game of Ultimate.</source>
        <translation>Gagne une partie en mode Ultime.</translation>
    </message>
    <message>
        <source>A HEIC picture needs the library libheif, which is not installed.</source>
        <translation>Une image HEIC a besoin de la bibliothèque libheif, qui n’est pas installée.</translation>
    </message>
    <message>
        <source>Win a hard game of Whose Chin? on your own.</source>
        <translation>Gagne en solo une partie difficile d’« À qui ce menton ? ».</translation>
    </message>
    <message>
        <source>“%1” has no translation (%2), so it stays as it is.</source>
        <translation>« %1 » n’a pas de traduction (%2) et reste tel quel.</translation>
    </message>
</context>
<context>
    <name>parlour::AccountRequests</name>
    <message>
        <source>Type the server’s address, such as parlour.example.org or 192.168.1.20.</source>
        <translation>Tape l’adresse du serveur, comme parlour.example.org ou 192.168.1.20.</translation>
    </message>
    <message>
        <source>That is a party, not a server. Join it from Play together.</source>
        <translation>C’est une fête, pas un serveur. Rejoins-la depuis «&#xa0;Jouer ensemble&#xa0;».</translation>
    </message>
    <message>
        <source>Connected to %1.</source>
        <translation>Connexion établie avec %1.</translation>
    </message>
    <message>
        <source>This device no longer uses a server.</source>
        <translation>Cet appareil n’utilise plus de serveur.</translation>
    </message>
    <message>
        <source>The two passwords are not the same.</source>
        <translation>Les deux mots de passe sont différents.</translation>
    </message>
    <message>
        <source>Your account is ready. Welcome, %1!</source>
        <translation>Ton compte est prêt. Bienvenue, %1&#xa0;!</translation>
    </message>
    <message>
        <source>Type your email and your password.</source>
        <translation>Tape ton e-mail et ton mot de passe.</translation>
    </message>
    <message>
        <source>You are signed in as %1.</source>
        <translation>Session ouverte&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Your password is changed. Your other devices are signed out.</source>
        <translation>Ton mot de passe est changé. Tes autres appareils sont déconnectés.</translation>
    </message>
    <message>
        <source>Your account and its games are deleted.</source>
        <translation>Ton compte et ses parties sont supprimés.</translation>
    </message>
    <message>
        <source>Other players now see you as %1.</source>
        <translation>Les autres te voient maintenant sous le nom %1.</translation>
    </message>
    <message>
        <source>You are signed out.</source>
        <translation>Ta session est fermée.</translation>
    </message>
</context>
<context>
    <name>parlour::ChinModel</name>
    <message>
        <source>Five named! Have another pass.</source>
        <translation>Et de cinq&#xa0;! Voici un autre joker.</translation>
    </message>
    <message>
        <source>Ten, and halfway there! Have another pass.</source>
        <translation>Dix, déjà la moitié&#xa0;! Voici un autre joker.</translation>
    </message>
    <message>
        <source>Fifteen! Chin up, five to go. Have another pass.</source>
        <translation>Quinze&#xa0;! Haut le menton, plus que cinq. Voici un autre joker.</translation>
    </message>
    <message>
        <source>Spot on!</source>
        <translation>Dans le mille&#xa0;!</translation>
    </message>
    <message>
        <source>That’s the chin!</source>
        <translation>C’est bien ce menton&#xa0;!</translation>
    </message>
    <message>
        <source>Jaw-dropping!</source>
        <translation>J’en reste bouche bée&#xa0;!</translation>
    </message>
    <message>
        <source>You know your chins!</source>
        <translation>Tu t’y connais en mentons&#xa0;!</translation>
    </message>
    <message>
        <source>First class!</source>
        <translation>La classe&#xa0;!</translation>
    </message>
    <message>
        <source>What an eye!</source>
        <translation>Quel œil&#xa0;!</translation>
    </message>
    <message>
        <source>The very same!</source>
        <translation>En personne&#xa0;!</translation>
    </message>
    <message>
        <source>Chin-credible!</source>
        <translation>Ne mentons pas&#xa0;: bravo&#xa0;!</translation>
    </message>
    <message>
        <source>Close enough! It is spelled:</source>
        <translation>Ça passe&#xa0;! Ça s’écrit&#xa0;:</translation>
    </message>
    <message>
        <source>So close! Check the spelling.</source>
        <translation>Presque&#xa0;! Vérifie l’orthographe.</translation>
    </message>
    <message>
        <source>Still close. Check the spelling.</source>
        <translation>Toujours presque. Vérifie l’orthographe.</translation>
    </message>
    <message>
        <source>Check the spelling. That one counted as wrong.</source>
        <translation>Vérifie l’orthographe. Cette fois, c’est une erreur.</translation>
    </message>
    <message>
        <source>Not this time. It was:</source>
        <translation>Pas cette fois. C’était&#xa0;:</translation>
    </message>
    <message>
        <source>Not that one. Chin up!</source>
        <translation>Eh non. Haut le menton&#xa0;!</translation>
    </message>
    <message>
        <source>A fine guess, but no.</source>
        <translation>Bien tenté, mais non.</translation>
    </message>
    <message>
        <source>No, have another look.</source>
        <translation>Non, regarde encore.</translation>
    </message>
    <message>
        <source>Take it on the chin, and try again.</source>
        <translation>Serre les dents, et réessaie.</translation>
    </message>
    <message>
        <source>A tricky one. It was:</source>
        <translation>Pas facile. C’était&#xa0;:</translation>
    </message>
    <message>
        <source>Time’s up! It was:</source>
        <translation>Temps écoulé&#xa0;! C’était&#xa0;:</translation>
    </message>
    <message>
        <source>Fifteen, and five to go! Have another pass.</source>
        <translation>Quinze, plus que cinq&#xa0;! Voici un autre joker.</translation>
    </message>
    <message>
        <source>Who is it?</source>
        <translation>Qui est-ce&#xa0;?</translation>
    </message>
</context>
<context>
    <name>parlour::DraftJobs</name>
    <message>
        <source>Added: %1</source>
        <translation>Ajouts&#xa0;: %1</translation>
    </message>
    <message>
        <source>Adding the file…</source>
        <translation>Ajout du fichier…</translation>
    </message>
    <message>
        <source>The file is added.</source>
        <translation>Le fichier est ajouté.</translation>
    </message>
    <message>
        <source>Getting it ready…</source>
        <translation>Préparation…</translation>
    </message>
    <message>
        <source>Saving…</source>
        <translation>Enregistrement…</translation>
    </message>
    <message>
        <source>Deleting…</source>
        <translation>Suppression…</translation>
    </message>
    <message>
        <source>Adding…</source>
        <translation>Ajout…</translation>
    </message>
</context>
<context>
    <name>parlour::Enrolment</name>
    <message>
        <source>Type the server’s address, such as games.example.org or 192.168.1.5:4741.</source>
        <translation>Tape l’adresse du serveur, comme games.example.org ou 192.168.1.5:4741.</translation>
    </message>
    <message>
        <source>Type the venue’s key.</source>
        <translation>Tape la clé du lieu.</translation>
    </message>
</context>
<context>
    <name>parlour::FateTable</name>
    <message>
        <source>%1 under %2</source>
        <translation>%1 sous %2</translation>
    </message>
    <message>
        <source>%1 %2 or more</source>
        <translation>%1 à %2 ou plus</translation>
    </message>
    <message>
        <source>%1 from %2 to %3</source>
        <translation>%1 de %2 à %3</translation>
    </message>
    <message>
        <source>For everyone</source>
        <translation>Pour tout le monde</translation>
    </message>
</context>
<context>
    <name>parlour::Files</name>
    <message>
        <source>Home</source>
        <translation>Dossier perso</translation>
    </message>
</context>
<context>
    <name>parlour::ImportPreview</name>
    <message>
        <source>More notes like these: %1</source>
        <translation>Autres remarques de ce genre : %1</translation>
    </message>
</context>
<context>
    <name>parlour::Jobs</name>
    <message>
        <source>Cancelled. Nothing has changed.</source>
        <translation>Annulé. Rien n’a changé.</translation>
    </message>
    <message>
        <source>Exporting…</source>
        <translation>Export…</translation>
    </message>
    <message>
        <source>Saved as %1</source>
        <translation>Enregistré sous %1</translation>
    </message>
</context>
<context>
    <name>parlour::KioskFiles</name>
    <message>
        <source>Importing…</source>
        <translation>Import…</translation>
    </message>
    <message>
        <source>The set-up is in place.</source>
        <translation>La config est en place.</translation>
    </message>
    <message>
        <source>Pictures added: %1</source>
        <translation>Images ajoutées&#xa0;: %1</translation>
    </message>
</context>
<context>
    <name>parlour::KioskSettings</name>
    <message>
        <source>The kiosk’s set-up cannot be read, so it runs with the plain one. %1</source>
        <translation>La configuration de la borne est illisible&#xa0;: elle fonctionne avec celle d’origine. %1</translation>
    </message>
</context>
<context>
    <name>parlour::Leaderboard</name>
    <message>
        <source>A visitor</source>
        <translation>Un visiteur</translation>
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
        <translation>Son %1</translation>
    </message>
</context>
<context>
    <name>parlour::MemoryModes</name>
    <message numerus="yes">
        <source>%n-second peek</source>
        <translation>
            <numerusform>Aperçu de %n seconde</numerusform>
            <numerusform>Aperçu de %n secondes</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 on the clock</source>
        <translation>%1 au chrono</translation>
    </message>
    <message numerus="yes">
        <source>%n flip(s)</source>
        <translation>
            <numerusform>%n coup</numerusform>
            <numerusform>%n coups</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>parlour::Offer</name>
    <message>
        <source>That would leave visitors nothing to play. Offer something else first.</source>
        <translation>Le public n’aurait plus aucun jeu. Propose d’abord autre chose.</translation>
    </message>
</context>
<context>
    <name>parlour::PendingImport</name>
    <message>
        <source>Copy a list first: cells from a spreadsheet, or lines such as “dog - Hund”.</source>
        <translation>Copie d’abord une liste : des cellules d’un tableur, ou des lignes comme « dog - chien ».</translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation>Lecture…</translation>
    </message>
    <message>
        <source>Importing…</source>
        <translation>Import…</translation>
    </message>
</context>
<context>
    <name>parlour::PinLock</name>
    <message>
        <source>That is not the PIN.</source>
        <translation>Ce n’est pas le bon PIN.</translation>
    </message>
    <message>
        <source>The two PINs differ. Start again.</source>
        <translation>Les deux PIN sont différents. Recommence.</translation>
    </message>
</context>
<context>
    <name>parlour::Profiles</name>
    <message>
        <source>Someone here is already called %1.</source>
        <translation>Quelqu’un ici s’appelle déjà %1.</translation>
    </message>
    <message>
        <source>Guest</source>
        <translation>Anonyme</translation>
    </message>
    <message>
        <source>Player %1</source>
        <translation>Joueur %1</translation>
    </message>
    <message>
        <source>Solo</source>
        <translation>Solo</translation>
    </message>
    <message>
        <source>In a group</source>
        <translation>En groupe</translation>
    </message>
    <message>
        <source>A friend</source>
        <translation>Une personne</translation>
    </message>
</context>
<context>
    <name>parlour::QuestModel</name>
    <message>
        <source>Success! You needed %1, and got %2.</source>
        <translation>Réussi&#xa0;! Il fallait %1, tu as fait %2.</translation>
    </message>
    <message>
        <source>Bad luck. You needed %1, and got %2.</source>
        <translation>Pas de chance. Il fallait %1, tu as fait %2.</translation>
    </message>
    <message>
        <source>%1, counting %2 for %3</source>
        <translation>%1, dont %2 de bonus (%3)</translation>
    </message>
    <message>
        <source>%1 or %2</source>
        <translation>%1 ou %2</translation>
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
        <translation>Tape le code, le lien ou l’adresse d’un salon.</translation>
    </message>
    <message>
        <source>A code alone needs a server. For a party, press Find nearby, or type the address on the host’s screen.</source>
        <translation>Un code seul demande un serveur. Pour une fête, appuie sur «&#xa0;À proximité&#xa0;», ou tape l’adresse affichée sur l’écran de l’hôte.</translation>
    </message>
    <message>
        <source>That party is locked.</source>
        <translation>Cette fête est verrouillée.</translation>
    </message>
    <message>
        <source>That is a server, and this device uses another. Stop using that one first, or join by a room’s link.</source>
        <translation>C’est un serveur, et cet appareil en utilise un autre. Cesse d’abord d’utiliser l’autre, ou passe par le lien d’un salon.</translation>
    </message>
    <message>
        <source>That pack is on a server, and this device uses another. Stop using that one first.</source>
        <translation>Ce pack est sur un serveur, et cet appareil en utilise un autre. Cesse d’abord d’utiliser celui-là.</translation>
    </message>
    <message>
        <source>Host</source>
        <translation>Inviter</translation>
    </message>
</context>
<context>
    <name>parlour::RpsModel</name>
    <message>
        <source>A tie. Throw again!</source>
        <translation>Égalité. On rejoue&#xa0;!</translation>
    </message>
    <message>
        <source>Rock smashes scissors</source>
        <translation>La pierre casse les ciseaux</translation>
    </message>
    <message>
        <source>Paper covers rock</source>
        <translation>La feuille enveloppe la pierre</translation>
    </message>
    <message>
        <source>Scissors cut paper</source>
        <translation>Les ciseaux coupent la feuille</translation>
    </message>
</context>
<context>
    <name>parlour::Server</name>
    <message>
        <source>It has no decks beyond the ones on this device.</source>
        <translation>Il n’a pas d’autres paquets que ceux de cet appareil.</translation>
    </message>
    <message>
        <source>Decks from this server, ready in Memory: %1</source>
        <translation>Paquets de ce serveur, prêts dans Memory&#xa0;: %1</translation>
    </message>
    <message>
        <source>Looking for decks…</source>
        <translation>Recherche de paquets…</translation>
    </message>
</context>
<context>
    <name>parlour::Session</name>
    <message>
        <source>This game cannot be shown. Its host may have a newer Parlour. %1</source>
        <translation>Cette partie ne peut pas être affichée. Son hôte a peut-être un Parlour plus récent. %1</translation>
    </message>
</context>
<context>
    <name>parlour::StaffLock</name>
    <message>
        <source>The staff PIN cannot be read. Set a new one with --set-pin.</source>
        <translation>Le code PIN du personnel est illisible. Définis-en un nouveau avec --set-pin.</translation>
    </message>
</context>
<context>
    <name>parlour::Studio</name>
    <message>
        <source>Making a pack…</source>
        <translation>Création du pack…</translation>
    </message>
    <message>
        <source>%1 (copy)</source>
        <translation>%1 (copie)</translation>
    </message>
    <message>
        <source>Opening the pack…</source>
        <translation>Ouverture du pack…</translation>
    </message>
    <message>
        <source>Deleting…</source>
        <translation>Suppression…</translation>
    </message>
</context>
<context>
    <name>parlour::TranslationTable</name>
    <message>
        <source>Reading…</source>
        <translation>Lecture…</translation>
    </message>
    <message>
        <source>Translations read: %1</source>
        <translation>Traductions lues&#xa0;: %1</translation>
    </message>
</context>
<context>
    <name>parlour::VoteModel</name>
    <message>
        <source>Back to the map</source>
        <translation>Retour à la carte</translation>
    </message>
</context>
</TS>
