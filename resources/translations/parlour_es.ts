<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="es_ES" sourcelanguage="en">
<context>
    <name>AboutPage</name>
    <message>
        <source>About</source>
        <translation>Acerca de</translation>
    </message>
    <message>
        <source>Parlour %1</source>
        <translation>Parlour %1</translation>
    </message>
    <message>
        <source>Free software under the MIT licence. It needs no internet and no account, and what you play stays on this device unless you join a room.</source>
        <translation>Software libre con licencia MIT. No necesita internet ni cuenta, y lo que juegas se queda en este dispositivo, salvo que entres en una sala.</translation>
    </message>
    <message>
        <source>With thanks</source>
        <translation>Agradecimientos</translation>
    </message>
    <message>
        <source>Pictures: Fluent Emoji, © Microsoft Corporation, MIT licence.</source>
        <translation>Imágenes: Fluent Emoji, © Microsoft Corporation, licencia MIT.</translation>
    </message>
    <message>
        <source>Icons: Phosphor, © Phosphor Icons, MIT licence.</source>
        <translation>Iconos: Phosphor, © Phosphor Icons, licencia MIT.</translation>
    </message>
    <message>
        <source>Type: Nunito, © The Nunito Project Authors, SIL Open Font License 1.1.</source>
        <translation>Tipografía: Nunito, © The Nunito Project Authors, SIL Open Font License 1.1.</translation>
    </message>
    <message>
        <source>Word filter: the List of Dirty, Naughty, Obscene and Otherwise Bad Words, © Shutterstock and contributors, CC BY 4.0.</source>
        <translation>Filtro de palabras: List of Dirty, Naughty, Obscene and Otherwise Bad Words, © Shutterstock y colaboradores, CC BY 4.0.</translation>
    </message>
    <message>
        <source>All other pictures, the sounds and the text were made for Parlour.</source>
        <translation>Las demás imágenes, los sonidos y los textos se crearon para Parlour.</translation>
    </message>
    <message>
        <source>German, French and Spanish are model-translated.</source>
        <translation>El alemán, el francés y el español son traducciones de un modelo de IA.</translation>
    </message>
    <message>
        <source>Built with Qt (GNU LGPL 3), libheif and libde265 (GNU LGPL 3), libsndfile (GNU LGPL 2.1), uchardet (MPL 1.1), libzip (BSD), Boost.Beast (Boost licence), libsodium (ISC) and Project Nayuki’s QR code generator (MIT).</source>
        <translation>Hecho con Qt (GNU LGPL 3), libheif y libde265 (GNU LGPL 3), libsndfile (GNU LGPL 2.1), uchardet (MPL 1.1), libzip (BSD), Boost.Beast (licencia Boost), libsodium (ISC) y el generador de códigos QR de Project Nayuki (MIT).</translation>
    </message>
</context>
<context>
    <name>AccessOptions</name>
    <message>
        <source>Text size: %1%</source>
        <translation>Tamaño del texto: %1%</translation>
    </message>
    <message>
        <source>Smaller text</source>
        <translation>Texto más pequeño</translation>
    </message>
    <message>
        <source>Larger text</source>
        <translation>Texto más grande</translation>
    </message>
    <message>
        <source>High contrast</source>
        <translation>Alto contraste</translation>
    </message>
    <message>
        <source>Reduced motion</source>
        <translation>Menos movimiento</translation>
    </message>
    <message>
        <source>No sliding, spinning or confetti</source>
        <translation>Sin deslizamientos, giros ni confeti</translation>
    </message>
    <message>
        <source>Light theme</source>
        <translation>Tema claro</translation>
    </message>
</context>
<context>
    <name>AccessPage</name>
    <message>
        <source>Easier to see and play</source>
        <translation>Ver y jugar mejor</translation>
    </message>
</context>
<context>
    <name>AlbumPage</name>
    <message>
        <source>Album</source>
        <translation>Álbum</translation>
    </message>
    <message>
        <source>%1’s album</source>
        <translation>Álbum de %1</translation>
    </message>
    <message>
        <source>Found</source>
        <translation>Hallazgos</translation>
    </message>
    <message>
        <source>Badges</source>
        <translation>Insignias</translation>
    </message>
    <message>
        <source>Family</source>
        <translation>Familia</translation>
    </message>
</context>
<context>
    <name>AlbumShelf</name>
    <message>
        <source>Every card, face and ending that you find is kept here.</source>
        <translation>Aquí se guarda cada carta, cara y final que encuentres.</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 de %2</translation>
    </message>
</context>
<context>
    <name>AmountsEntry</name>
    <message>
        <source>Clear</source>
        <translation>Borrar</translation>
    </message>
</context>
<context>
    <name>AnswerPanel</name>
    <message>
        <source>Guess</source>
        <translation>Probar</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Pista</translation>
    </message>
    <message>
        <source>Hint (+10 s)</source>
        <translation>Pista (+10 s)</translation>
    </message>
    <message>
        <source>Pass (%1)</source>
        <translation>Pasar (%1)</translation>
    </message>
    <message>
        <source>Give up</source>
        <translation>Me rindo</translation>
    </message>
    <message>
        <source>Finish</source>
        <translation>Terminar</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Siguiente</translation>
    </message>
    <message>
        <source>Clue (1 pass)</source>
        <translation>Ayuda (1 pase)</translation>
    </message>
</context>
<context>
    <name>AnswersSheet</name>
    <message>
        <source>No answer</source>
        <translation>Sin respuesta</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>Bien</translation>
    </message>
    <message>
        <source>Wrong</source>
        <translation>Mal</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Cerrar</translation>
    </message>
</context>
<context>
    <name>ApprovalSheet</name>
    <message>
        <source>Names to approve</source>
        <translation>Nombres por aceptar</translation>
    </message>
    <message>
        <source>There are none just now.</source>
        <translation>Ahora mismo no hay ninguno.</translation>
    </message>
    <message>
        <source>Everyone can read this screen. To see the names in private, use your phone as a remote control.</source>
        <translation>Todos pueden leer esta pantalla. Para ver los nombres en privado, usa tu móvil como mando.</translation>
    </message>
    <message>
        <source>Turn down %1</source>
        <translation>Rechazar %1</translation>
    </message>
    <message>
        <source>Approve %1</source>
        <translation>Aceptar %1</translation>
    </message>
    <message>
        <source>Show them here</source>
        <translation>Mostrarlos aquí</translation>
    </message>
    <message>
        <source>Remote control</source>
        <translation>Mando a distancia</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Cerrar</translation>
    </message>
</context>
<context>
    <name>Arena</name>
    <message>
        <source>Rock</source>
        <translation>Piedra</translation>
    </message>
    <message>
        <source>Paper</source>
        <translation>Papel</translation>
    </message>
    <message>
        <source>Scissors</source>
        <translation>Tijera</translation>
    </message>
    <message>
        <source>Hidden</source>
        <translation>Jugada oculta</translation>
    </message>
    <message>
        <source>Ready</source>
        <translation>¡Ya!</translation>
    </message>
</context>
<context>
    <name>Attract</name>
    <message>
        <source>There is nothing to play just now.</source>
        <translation>Ahora mismo no hay nada para jugar.</translation>
    </message>
</context>
<context>
    <name>AvatarPicker</name>
    <message>
        <source>fox</source>
        <translation>zorro</translation>
    </message>
    <message>
        <source>owl</source>
        <translation>búho</translation>
    </message>
    <message>
        <source>panda</source>
        <translation>panda</translation>
    </message>
    <message>
        <source>frog</source>
        <translation>rana</translation>
    </message>
    <message>
        <source>lion</source>
        <translation>león</translation>
    </message>
    <message>
        <source>cat</source>
        <translation>gato</translation>
    </message>
    <message>
        <source>dog</source>
        <translation>perro</translation>
    </message>
    <message>
        <source>koala</source>
        <translation>koala</translation>
    </message>
    <message>
        <source>penguin</source>
        <translation>pingüino</translation>
    </message>
    <message>
        <source>octopus</source>
        <translation>pulpo</translation>
    </message>
    <message>
        <source>tiger</source>
        <translation>tigre</translation>
    </message>
    <message>
        <source>rabbit</source>
        <translation>conejo</translation>
    </message>
    <message>
        <source>monkey</source>
        <translation>mono</translation>
    </message>
    <message>
        <source>unicorn</source>
        <translation>unicornio</translation>
    </message>
    <message>
        <source>dragon</source>
        <translation>dragón</translation>
    </message>
    <message>
        <source>alien</source>
        <translation>extraterrestre</translation>
    </message>
    <message>
        <source>ghost</source>
        <translation>fantasma</translation>
    </message>
    <message>
        <source>rocket</source>
        <translation>cohete</translation>
    </message>
    <message>
        <source>ninja</source>
        <translation>ninja</translation>
    </message>
    <message>
        <source>princess</source>
        <translation>princesa</translation>
    </message>
    <message>
        <source>elf</source>
        <translation>elfo</translation>
    </message>
    <message>
        <source>fairy</source>
        <translation>hada</translation>
    </message>
    <message>
        <source>mage</source>
        <translation>mago</translation>
    </message>
    <message>
        <source>sunflower</source>
        <translation>girasol</translation>
    </message>
    <message>
        <source>parrot</source>
        <translation>loro</translation>
    </message>
    <message>
        <source>raccoon</source>
        <translation>mapache</translation>
    </message>
    <message>
        <source>whale</source>
        <translation>ballena</translation>
    </message>
    <message>
        <source>seal</source>
        <translation>foca</translation>
    </message>
    <message>
        <source>detective</source>
        <translation>detective</translation>
    </message>
    <message>
        <source>teddy</source>
        <translation>osito</translation>
    </message>
    <message>
        <source>crab</source>
        <translation>cangrejo</translation>
    </message>
    <message>
        <source>ladybird</source>
        <translation>mariquita</translation>
    </message>
    <message>
        <source>hedgehog</source>
        <translation>erizo</translation>
    </message>
    <message>
        <source>bee</source>
        <translation>abeja</translation>
    </message>
    <message>
        <source>butterfly</source>
        <translation>mariposa</translation>
    </message>
    <message>
        <source>crown</source>
        <translation>corona</translation>
    </message>
</context>
<context>
    <name>BadgeCard</name>
    <message>
        <source>Card back</source>
        <translation>Reverso</translation>
    </message>
    <message>
        <source>Table colour</source>
        <translation>Color de la mesa</translation>
    </message>
    <message>
        <source>Face</source>
        <translation>Cara</translation>
    </message>
    <message>
        <source>%1, in use</source>
        <translation>%1, en uso</translation>
    </message>
    <message>
        <source>A face, once you have chosen a name</source>
        <translation>Una cara, cuando elijas un nombre</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 de %2</translation>
    </message>
    <message>
        <source>Still to do</source>
        <translation>Por hacer</translation>
    </message>
</context>
<context>
    <name>BadgeList</name>
    <message>
        <source>Each badge unlocks a card back, a table or a face.</source>
        <translation>Cada insignia desbloquea un reverso, una mesa o una cara.</translation>
    </message>
    <message>
        <source>You have %1 of %2. Press one to use what it unlocks.</source>
        <translation>Tienes %1 de %2. Pulsa una para usar lo que desbloquea.</translation>
    </message>
</context>
<context>
    <name>BallotChoice</name>
    <message>
        <source>%1% chance</source>
        <translation>%1% de éxito</translation>
    </message>
    <message>
        <source>Chosen by %1</source>
        <translation>Elegida por %1</translation>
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
        <translation>Equipos y opciones</translation>
    </message>
    <message>
        <source>Room options</source>
        <translation>Opciones de la sala</translation>
    </message>
    <message>
        <source>Remote control</source>
        <translation>Mando a distancia</translation>
    </message>
</context>
<context>
    <name>CardForm</name>
    <message>
        <source>Name</source>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>Picture</source>
        <translation>Imagen</translation>
    </message>
    <message>
        <source>Pair it with something else</source>
        <translation>Emparejar con otra cosa</translation>
    </message>
    <message>
        <source>A word, or another picture</source>
        <translation>Una palabra u otra imagen</translation>
    </message>
    <message>
        <source>The other card’s word or name</source>
        <translation>Palabra o nombre de la otra carta</translation>
    </message>
    <message>
        <source>The other card’s picture</source>
        <translation>Imagen de la otra carta</translation>
    </message>
    <message>
        <source>Credit</source>
        <translation>Créditos</translation>
    </message>
    <message>
        <source>Sound when found</source>
        <translation>Sonido al encontrarla</translation>
    </message>
    <message>
        <source>Sound when turned over</source>
        <translation>Sonido al destaparla</translation>
    </message>
    <message>
        <source>The other card’s sound</source>
        <translation>Sonido de la otra carta</translation>
    </message>
    <message>
        <source>A fact or a label, shown when the pair is found</source>
        <translation>Un dato o una cartela, que aparece al encontrar la pareja</translation>
    </message>
</context>
<context>
    <name>CardOverview</name>
    <message>
        <source>Add photos, or paste a list of words. Each becomes a pair of cards.</source>
        <translation>Añade fotos o pega una lista de palabras. Cada una será una pareja de cartas.</translation>
    </message>
    <message>
        <source>Word</source>
        <translation>Palabra</translation>
    </message>
    <message>
        <source>Other side</source>
        <translation>Otra cara</translation>
    </message>
</context>
<context>
    <name>CardRow</name>
    <message>
        <source>Word</source>
        <translation>Palabra</translation>
    </message>
    <message>
        <source>Name %1</source>
        <translation>Nombre %1</translation>
    </message>
    <message>
        <source>The same</source>
        <translation>Lo mismo</translation>
    </message>
    <message>
        <source>Other side %1</source>
        <translation>Otra cara %1</translation>
    </message>
</context>
<context>
    <name>ChatButton</name>
    <message>
        <source>Chat, %1 unread</source>
        <translation>Chat, %1 sin leer</translation>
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
        <translation>Di algo</translation>
    </message>
    <message>
        <source>Send</source>
        <translation>Enviar</translation>
    </message>
    <message>
        <source>Only the host can chat just now.</source>
        <translation>Ahora solo puede chatear quien administra la sala.</translation>
    </message>
</context>
<context>
    <name>ChinInfo</name>
    <message>
        <source>Whose Chin?</source>
        <translation>¿De quién es la barbilla?</translation>
    </message>
    <message>
        <source>Can you tell who it is from the chin?</source>
        <translation>¿Sabes quién es solo por la barbilla?</translation>
    </message>
    <message>
        <source>Novice bot</source>
        <translation>Bot novato</translation>
    </message>
    <message>
        <source>Expert bot</source>
        <translation>Bot experto</translation>
    </message>
    <message>
        <source>Classic</source>
        <translation>Clásico</translation>
    </message>
    <message>
        <source>Multiple choice</source>
        <translation>Con opciones</translation>
    </message>
    <message>
        <source>How fast?</source>
        <translation>Contrarreloj</translation>
    </message>
    <message>
        <source>Look at the chin and type the name. Twenty right wins, and five wrong ends the game. Spelling counts, but capitals, spaces and accents do not, and your first near miss on a chin is free.</source>
        <translation>Mira la barbilla y escribe el nombre. Con veinte aciertos ganas, y con cinco fallos se acaba la partida. La ortografía cuenta, pero no las mayúsculas, los espacios ni las tildes, y el primer «casi» de cada barbilla es gratis.</translation>
    </message>
    <message>
        <source>One hint for each chin is free, and each wrong guess unlocks another.</source>
        <translation>Cada barbilla tiene una pista gratis, y cada fallo desbloquea otra.</translation>
    </message>
    <message>
        <source>You start with two passes, and earn one at 5, 10 and 15. A pass puts the chin off until the end, and takes back your last wrong guess on it. Or spend it on a clue: a wider picture, and the initials. With none left, giving up counts as one wrong guess.</source>
        <translation>Empiezas con dos pases y ganas otro a los 5, 10 y 15 aciertos. Un pase deja la barbilla para el final y anula tu último fallo en ella. O gástalo en una ayuda: una imagen más amplia y las iniciales. Si no te quedan, rendirte cuenta como un fallo.</translation>
    </message>
    <message>
        <source>In How fast?, players take turns against the clock. A hint adds 10 seconds, a turn lasts 60 at most, and one with no right answer counts 120. The lowest total wins.</source>
        <translation>En Contrarreloj se juega por turnos. Una pista suma 10 segundos, un turno dura 60 como máximo y, si acaba sin acierto, cuenta 120. Gana el total más bajo.</translation>
    </message>
    <message numerus="yes">
        <source>How fast? %n round(s)</source>
        <translation>
            <numerusform>Contrarreloj, %n ronda</numerusform>
            <numerusform>Contrarreloj, %n rondas</numerusform>
        </translation>
    </message>
    <message>
        <source>Chin race</source>
        <translation>Carrera de barbillas</translation>
    </message>
    <message>
        <source>Rounds</source>
        <translation>Rondas</translation>
    </message>
    <message>
        <source>Forgive spelling</source>
        <translation>Flexible</translation>
    </message>
    <message>
        <source>No time limits</source>
        <translation>Sin límite de tiempo</translation>
    </message>
    <message>
        <source>Picture answers</source>
        <translation>Respuestas con imágenes</translation>
    </message>
    <message>
        <source>Difficulty</source>
        <translation>Dificultad</translation>
    </message>
    <message>
        <source>Easy</source>
        <translation>Fácil</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>Normal</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>Difícil</translation>
    </message>
</context>
<context>
    <name>ChinLobby</name>
    <message>
        <source>Classic</source>
        <translation>Clásico</translation>
    </message>
    <message>
        <source>How fast?</source>
        <translation>Contrarreloj</translation>
    </message>
    <message>
        <source>Take turns against the clock. The quickest wins.</source>
        <translation>Por turnos, contra el reloj. Gana el total más bajo.</translation>
    </message>
    <message>
        <source>Rounds: %1</source>
        <translation>Rondas: %1</translation>
    </message>
    <message>
        <source>Fewer rounds</source>
        <translation>Menos rondas</translation>
    </message>
    <message>
        <source>More rounds</source>
        <translation>Más rondas</translation>
    </message>
    <message>
        <source>Multiple choice</source>
        <translation>Con opciones</translation>
    </message>
    <message>
        <source>Forgive spelling</source>
        <translation>Flexible</translation>
    </message>
    <message>
        <source>Small mistakes count as right. The score does not go in the top 10.</source>
        <translation>Un «casi» vale como acierto. No clasifica.</translation>
    </message>
    <message>
        <source>Picture answers</source>
        <translation>Respuestas con imágenes</translation>
    </message>
    <message>
        <source>Name twenty to win, or all of a smaller pack. Five wrong guesses end the game.</source>
        <translation>Acierta veinte para ganar, o todos los de un paquete más pequeño. Con cinco fallos se acaba.</translation>
    </message>
    <message>
        <source>Type the name</source>
        <translation>Escribir el nombre</translation>
    </message>
</context>
<context>
    <name>ChinPage</name>
    <message>
        <source>The whole pack!</source>
        <translation>¡El paquete entero!</translation>
    </message>
    <message>
        <source>Approved!</source>
        <translation>¡Aprobado!</translation>
    </message>
    <message>
        <source>Game over</source>
        <translation>Fin de la partida</translation>
    </message>
    <message>
        <source>The one that got away: %1</source>
        <translation>Se te escapó: %1</translation>
    </message>
    <message>
        <source>There is not a chin left to show you. The Seal bows its mighty jaw.</source>
        <translation>No queda ni una barbilla por mostrarte. El Sello inclina su poderosa mandíbula.</translation>
    </message>
    <message>
        <source>named</source>
        <translation>aciertos</translation>
    </message>
    <message>
        <source>wrong</source>
        <translation>fallos</translation>
    </message>
    <message>
        <source>time</source>
        <translation>tiempo</translation>
    </message>
    <message>
        <source>Round %1 of %2</source>
        <translation>Ronda %1 de %2</translation>
    </message>
    <message>
        <source>Over to %1</source>
        <translation>Turno de %1</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 s</translation>
    </message>
    <message>
        <source>Ready</source>
        <translation>¡Vamos!</translation>
    </message>
    <message>
        <source>Multiple choice</source>
        <translation>Con opciones</translation>
    </message>
    <message>
        <source>Look closely, and say what it is. Five wrong ends the game.</source>
        <translation>Mira bien y di qué es. Con cinco fallos se acaba la partida.</translation>
    </message>
    <message>
        <source>Well spotted!</source>
        <translation>¡Bien visto!</translation>
    </message>
</context>
<context>
    <name>ChoiceButton</name>
    <message>
        <source>%1% chance</source>
        <translation>%1% de éxito</translation>
    </message>
    <message>
        <source>Locked: %1</source>
        <translation>Bloqueada: %1</translation>
    </message>
    <message>
        <source>Choose: %1</source>
        <translation>Elegir: %1</translation>
    </message>
</context>
<context>
    <name>ChoiceForm</name>
    <message>
        <source>What the player can do</source>
        <translation>Qué se puede hacer</translation>
    </message>
    <message>
        <source>Locked for some players</source>
        <translation>No es para todos</translation>
    </message>
    <message>
        <source>Roll the dice</source>
        <translation>Tirar los dados</translation>
    </message>
    <message>
        <source>Two dice must reach a target, or it goes wrong</source>
        <translation>Dos dados deben llegar al objetivo, o sale mal</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>Objetivo</translation>
    </message>
    <message>
        <source>Add to the dice</source>
        <translation>Sumar a los dados</translation>
    </message>
    <message>
        <source>If it goes wrong</source>
        <translation>Si sale mal</translation>
    </message>
    <message>
        <source>Other results for some classes</source>
        <translation>Otros resultados según la clase</translation>
    </message>
    <message>
        <source>Add a result for a class</source>
        <translation>Añadir resultado por clase</translation>
    </message>
    <message>
        <source>Picture on its button</source>
        <translation>Imagen en su botón</translation>
    </message>
</context>
<context>
    <name>ChoiceRow</name>
    <message>
        <source>What the player can do</source>
        <translation>Qué se puede hacer</translation>
    </message>
    <message>
        <source>Choice %1</source>
        <translation>Opción %1</translation>
    </message>
    <message>
        <source>Leads to: %1</source>
        <translation>Lleva a: %1</translation>
    </message>
    <message>
        <source>Write the next scene</source>
        <translation>Escribir la siguiente escena</translation>
    </message>
</context>
<context>
    <name>ChoicesEntry</name>
    <message>
        <source>Choices. Tick each right one.</source>
        <translation>Opciones. Marca cada una que sea correcta.</translation>
    </message>
    <message>
        <source>Choice %1 is right</source>
        <translation>La opción %1 es correcta</translation>
    </message>
    <message>
        <source>Choice %1</source>
        <translation>Opción %1</translation>
    </message>
    <message>
        <source>Add a choice</source>
        <translation>Añadir opción</translation>
    </message>
    <message>
        <source>With no wrong choice, players have to type the answer.</source>
        <translation>Sin ninguna opción incorrecta, hay que escribir la respuesta.</translation>
    </message>
    <message>
        <source>Shuffle the choices</source>
        <translation>Mezclar las opciones</translation>
    </message>
    <message>
        <source>Turn it off for “all of the above”</source>
        <translation>Desactívalo para «todas las anteriores»</translation>
    </message>
</context>
<context>
    <name>ClassForm</name>
    <message>
        <source>Name</source>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>Description</source>
        <translation>Descripción</translation>
    </message>
    <message>
        <source>Picture</source>
        <translation>Imagen</translation>
    </message>
    <message>
        <source>Starts with</source>
        <translation>Empieza con</translation>
    </message>
    <message>
        <source>as usual</source>
        <translation>lo normal</translation>
    </message>
    <message>
        <source>Carries</source>
        <translation>Lleva</translation>
    </message>
</context>
<context>
    <name>ClassResultForm</name>
    <message>
        <source>For</source>
        <translation>Para</translation>
    </message>
</context>
<context>
    <name>ClassicStatus</name>
    <message>
        <source>%1 of %2</source>
        <translation>%1 de %2</translation>
    </message>
    <message>
        <source>Wrong guesses: %1 of %2</source>
        <translation>Fallos: %1 de %2</translation>
    </message>
</context>
<context>
    <name>CollectionPage</name>
    <message>
        <source>The collection</source>
        <translation>La colección</translation>
    </message>
</context>
<context>
    <name>ConditionForm</name>
    <message>
        <source>Only if all of this is true</source>
        <translation>Solo si se cumple todo esto</translation>
    </message>
    <message>
        <source>The player’s class is</source>
        <translation>La clase es</translation>
    </message>
    <message>
        <source>The player has done</source>
        <translation>Ha logrado</translation>
    </message>
    <message>
        <source>At least</source>
        <translation>Como mínimo</translation>
    </message>
    <message>
        <source>any</source>
        <translation>da igual</translation>
    </message>
    <message>
        <source>At most</source>
        <translation>Como máximo</translation>
    </message>
    <message>
        <source>The player carries</source>
        <translation>El personaje lleva</translation>
    </message>
</context>
<context>
    <name>ConfirmSheet</name>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
</context>
<context>
    <name>ContinueButton</name>
    <message>
        <source>Continue</source>
        <translation>Continuar</translation>
    </message>
</context>
<context>
    <name>CropEntry</name>
    <message>
        <source>The photo, with the part that players see</source>
        <translation>La foto, con la parte que se ve al jugar</translation>
    </message>
    <message>
        <source>What players see</source>
        <translation>Al jugar se ve</translation>
    </message>
    <message>
        <source>Size of the crop</source>
        <translation>Tamaño del recorte</translation>
    </message>
    <message>
        <source>Crop from left to right</source>
        <translation>Recorte de izquierda a derecha</translation>
    </message>
    <message>
        <source>Crop from top to bottom</source>
        <translation>Recorte de arriba abajo</translation>
    </message>
</context>
<context>
    <name>DailyChip</name>
    <message>
        <source>Done for today</source>
        <translation>Hecho por hoy</translation>
    </message>
    <message>
        <source>Today’s cards</source>
        <translation>Reparto de hoy</translation>
    </message>
    <message numerus="yes">
        <source>%n day(s) in a row</source>
        <translation>
            <numerusform>Racha de %n día</numerusform>
            <numerusform>Racha de %n días</numerusform>
        </translation>
    </message>
    <message>
        <source>New cards every day</source>
        <translation>Nuevo cada día</translation>
    </message>
</context>
<context>
    <name>DeedForm</name>
    <message>
        <source>Name</source>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>What the ending says of it</source>
        <translation>Qué dice de ella el final</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>Puntos</translation>
    </message>
</context>
<context>
    <name>DeleteAccountPage</name>
    <message>
        <source>Delete my account</source>
        <translation>Eliminar mi cuenta</translation>
    </message>
    <message>
        <source>Your account, games and scores on %1 will be gone for good. What is stored on this device stays.</source>
        <translation>Tu cuenta, tus partidas y tus puntuaciones en %1 se perderán para siempre. Lo guardado en este dispositivo se conserva.</translation>
    </message>
    <message>
        <source>Password</source>
        <translation>Contraseña</translation>
    </message>
    <message>
        <source>Delete for good</source>
        <translation>Eliminar para siempre</translation>
    </message>
</context>
<context>
    <name>DeleteProfileSheet</name>
    <message>
        <source>Delete %1?</source>
        <translation>¿Eliminar a %1?</translation>
    </message>
    <message>
        <source>Their album, badges, scores and saved games go too. This cannot be undone. To go ahead, type their name.</source>
        <translation>También se borran su álbum, sus insignias, sus puntos y sus partidas. No se puede deshacer. Para seguir, escribe su nombre.</translation>
    </message>
    <message>
        <source>Their name</source>
        <translation>Su nombre</translation>
    </message>
    <message>
        <source>Keep</source>
        <translation>Conservar</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Eliminar</translation>
    </message>
</context>
<context>
    <name>DetailsForm</name>
    <message>
        <source>Title</source>
        <translation>Título</translation>
    </message>
    <message>
        <source>Description</source>
        <translation>Descripción</translation>
    </message>
    <message>
        <source>Made by</source>
        <translation>Creado por</translation>
    </message>
    <message>
        <source>Cover</source>
        <translation>Portada</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Exportar</translation>
    </message>
    <message>
        <source>Export to</source>
        <translation>Exportar a</translation>
    </message>
    <message>
        <source>Yes, discard it</source>
        <translation>Sí, para siempre</translation>
    </message>
    <message>
        <source>Discard draft</source>
        <translation>Descartar borrador</translation>
    </message>
    <message>
        <source>A second language, to show in the table</source>
        <translation>Un segundo idioma, para verlo en la tabla</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Ninguno</translation>
    </message>
    <message>
        <source>An exhibition</source>
        <translation>Una exposición</translation>
    </message>
    <message>
        <source>Each picture opens large, with its whole label</source>
        <translation>Cada imagen se abre en grande, con toda su cartela</translation>
    </message>
    <message>
        <source>A title in place of “Whose Chin?”</source>
        <translation>Un título en lugar de «¿De quién es la barbilla?»</translation>
    </message>
    <message>
        <source>For things, a question such as “What is this detail?”</source>
        <translation>Para objetos, una pregunta como «¿Qué es este detalle?»</translation>
    </message>
    <message>
        <source>Translations</source>
        <translation>Traducciones</translation>
    </message>
    <message>
        <source>Type them, or read them from a sheet</source>
        <translation>Escríbelas o léelas de una hoja de cálculo</translation>
    </message>
</context>
<context>
    <name>DifficultyChoice</name>
    <message>
        <source>More of the picture, and the easiest hint first</source>
        <translation>Más imagen, y la pista más fácil primero</translation>
    </message>
    <message>
        <source>The chin, and what is around it</source>
        <translation>La barbilla y lo que la rodea</translation>
    </message>
    <message>
        <source>Nothing but the chin</source>
        <translation>Solo la barbilla</translation>
    </message>
</context>
<context>
    <name>DraftPage</name>
    <message>
        <source>Undo</source>
        <translation>Deshacer</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Rehacer</translation>
    </message>
</context>
<context>
    <name>DuelStatus</name>
    <message>
        <source>Round %1 of %2</source>
        <translation>Ronda %1 de %2</translation>
    </message>
</context>
<context>
    <name>EditButton</name>
    <message>
        <source>Edit %1</source>
        <translation>Editar a %1</translation>
    </message>
</context>
<context>
    <name>EditorPage</name>
    <message>
        <source>Problems: %1</source>
        <translation>Problemas: %1</translation>
    </message>
    <message>
        <source>Tips: %1</source>
        <translation>Consejos: %1</translation>
    </message>
    <message>
        <source>Try it</source>
        <translation>Probar</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Listo</translation>
    </message>
</context>
<context>
    <name>EmailField</name>
    <message>
        <source>Email</source>
        <translation>Correo</translation>
    </message>
</context>
<context>
    <name>EndingForm</name>
    <message>
        <source>Title</source>
        <translation>Título</translation>
    </message>
    <message>
        <source>Story</source>
        <translation>Historia</translation>
    </message>
    <message>
        <source>Picture</source>
        <translation>Imagen</translation>
    </message>
    <message>
        <source>Only in some games</source>
        <translation>Solo a veces</translation>
    </message>
    <message>
        <source>Ends the story at once</source>
        <translation>Termina la historia al instante</translation>
    </message>
    <message>
        <source>Otherwise it waits until no quest is left</source>
        <translation>Si no, espera a que no queden misiones</translation>
    </message>
    <message>
        <source>Counts as a defeat</source>
        <translation>Cuenta como derrota</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>Puntos</translation>
    </message>
</context>
<context>
    <name>EnrolPage</name>
    <message>
        <source>Server</source>
        <translation>Servidor</translation>
    </message>
    <message>
        <source>Enrolled kiosks take their packs from one server, and share their boards. Its operator makes the key with parlour-server add-venue.</source>
        <translation>Los quioscos vinculados reciben sus paquetes de un mismo servidor y comparten sus tablas. Quien lo administra crea la clave con parlour-server add-venue.</translation>
    </message>
    <message>
        <source>Server’s address</source>
        <translation>Dirección del servidor</translation>
    </message>
    <message>
        <source>Venue’s key</source>
        <translation>Clave del local</translation>
    </message>
    <message>
        <source>Enrol</source>
        <translation>Vincular</translation>
    </message>
    <message>
        <source>%1, on %2</source>
        <translation>%1, en %2</translation>
    </message>
    <message>
        <source>Catching up…</source>
        <translation>Sincronizando…</translation>
    </message>
    <message>
        <source>Visitors can play as usual. Their scores are sent when the server is back.</source>
        <translation>Se puede jugar como siempre. Las puntuaciones se enviarán cuando vuelva el servidor.</translation>
    </message>
    <message>
        <source>Up to date at %1.</source>
        <translation>Última sincronización: %1.</translation>
    </message>
    <message>
        <source>This connection is not encrypted, so others on the network could read the key.</source>
        <translation>Esta conexión no está cifrada, así que otras personas de la red podrían leer la clave.</translation>
    </message>
    <message>
        <source>Catch up now</source>
        <translation>Sincronizar ahora</translation>
    </message>
    <message>
        <source>Stop using this server</source>
        <translation>Dejar este servidor</translation>
    </message>
    <message>
        <source>This kiosk’s name on the server</source>
        <translation>Nombre de este quiosco en el servidor</translation>
    </message>
</context>
<context>
    <name>Epilogue</name>
    <message>
        <source>Endings found: %1 of %2</source>
        <translation>Finales descubiertos: %1 de %2</translation>
    </message>
    <message>
        <source>The path you took</source>
        <translation>Tu camino</translation>
    </message>
</context>
<context>
    <name>EveryoneInfo</name>
    <message>
        <source>Memory for everyone</source>
        <translation>Memory para todos</translation>
    </message>
    <message>
        <source>The same cards on every phone. Who is first?</source>
        <translation>Las mismas cartas en cada móvil. ¿Quién acaba antes?</translation>
    </message>
    <message>
        <source>Everyone has the same cards, shuffled differently. Turn over two at a time, and find all the pairs.</source>
        <translation>Todos tienen las mismas cartas, cada cual en su orden. Levanta dos cada vez y encuentra todas las parejas.</translation>
    </message>
    <message>
        <source>The first to finish wins. The others are placed by their time, or by how many pairs they have found.</source>
        <translation>Gana quien acabe primero. Los demás se ordenan por su tiempo o por las parejas que hayan encontrado.</translation>
    </message>
</context>
<context>
    <name>EveryonePage</name>
    <message>
        <source>Place %1</source>
        <translation>Puesto %1</translation>
    </message>
    <message>
        <source>Not a pair.</source>
        <translation>No son pareja.</translation>
    </message>
    <message numerus="yes">
        <source>%1 of %n pair(s)</source>
        <translation>
            <numerusform>%1 de %n pareja</numerusform>
            <numerusform>%1 de %n parejas</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 of %2 have finished</source>
        <translation>%1 de %2 han terminado</translation>
    </message>
    <message>
        <source>Who is ahead</source>
        <translation>Quién va delante</translation>
    </message>
    <message>
        <source>Find the pairs on your phone!</source>
        <translation>¡Encuentra las parejas en tu móvil!</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 de %2</translation>
    </message>
</context>
<context>
    <name>ExhibitView</name>
    <message>
        <source>Close</source>
        <translation>Cerrar</translation>
    </message>
    <message>
        <source>Previous one</source>
        <translation>Anterior</translation>
    </message>
    <message>
        <source>Next one</source>
        <translation>Siguiente</translation>
    </message>
</context>
<context>
    <name>FaceForm</name>
    <message>
        <source>Name</source>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>Other names that count, one to a line</source>
        <translation>Otros nombres válidos, uno por línea</translation>
    </message>
    <message>
        <source>Up to three hints, hardest first, one to a line</source>
        <translation>Hasta tres pistas, una por línea, la más difícil primero</translation>
    </message>
    <message>
        <source>Difficulty</source>
        <translation>Dificultad</translation>
    </message>
    <message>
        <source>Easy</source>
        <translation>Fácil</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>Media</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>Difícil</translation>
    </message>
    <message>
        <source>The chin in words, for screen readers</source>
        <translation>La barbilla en palabras, para lectores de pantalla</translation>
    </message>
    <message>
        <source>Credit</source>
        <translation>Créditos</translation>
    </message>
    <message>
        <source>Photo</source>
        <translation>Foto</translation>
    </message>
    <message>
        <source>Their story, or the object’s label</source>
        <translation>Su historia, o la cartela del objeto</translation>
    </message>
</context>
<context>
    <name>FaceOverview</name>
    <message>
        <source>Add photos of faces, or drop them here. Each is named after its file.</source>
        <translation>Añade fotos de caras o suéltalas aquí. Cada una toma el nombre de su archivo.</translation>
    </message>
    <message>
        <source>What players see of %1</source>
        <translation>Lo que se ve de %1</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>Name %1</source>
        <translation>Nombre %1</translation>
    </message>
</context>
<context>
    <name>FamilyTable</name>
    <message>
        <source>The last seven days</source>
        <translation>Los últimos 7 días</translation>
    </message>
    <message>
        <source>All time</source>
        <translation>Siempre</translation>
    </message>
    <message>
        <source>Ready for a game</source>
        <translation>¿Una partida?</translation>
    </message>
    <message>
        <source>best at %1</source>
        <translation>destaca en %1</translation>
    </message>
    <message>
        <source>Place %1</source>
        <translation>Puesto %1</translation>
    </message>
    <message numerus="yes">
        <source>%n point(s)</source>
        <translation>
            <numerusform>%n punto</numerusform>
            <numerusform>%n puntos</numerusform>
        </translation>
    </message>
    <message>
        <source>Who else plays here?</source>
        <translation>¿Quién más juega aquí?</translation>
    </message>
    <message>
        <source>You get a point for each game that you finish, and one more for winning it.</source>
        <translation>Ganas un punto por cada partida que terminas, y otro más si la ganas.</translation>
    </message>
    <message>
        <source>Add someone</source>
        <translation>Añadir a alguien</translation>
    </message>
</context>
<context>
    <name>FateForm</name>
    <message>
        <source>Tell the player’s fate</source>
        <translation>Contar el destino del jugador</translation>
    </message>
    <message>
        <source>A last sentence that depends on two stats</source>
        <translation>Una última frase que depende de dos atributos</translation>
    </message>
    <message>
        <source>First stat</source>
        <translation>Primer atributo</translation>
    </message>
    <message>
        <source>Second stat</source>
        <translation>Segundo atributo</translation>
    </message>
    <message>
        <source>Update the texts below</source>
        <translation>Ajustar los textos</translation>
    </message>
    <message>
        <source>The fate changes at these numbers</source>
        <translation>El destino cambia en estos números</translation>
    </message>
</context>
<context>
    <name>FilePage</name>
    <message>
        <source>Save here</source>
        <translation>Guardar aquí</translation>
    </message>
    <message>
        <source>Use this whole folder</source>
        <translation>Usar toda la carpeta</translation>
    </message>
    <message>
        <source>Up one folder</source>
        <translation>Subir una carpeta</translation>
    </message>
    <message>
        <source>Folder</source>
        <translation>Carpeta</translation>
    </message>
    <message>
        <source>Go to %1</source>
        <translation>Ir a %1</translation>
    </message>
    <message>
        <source>There are no folders in this one.</source>
        <translation>Aquí no hay más carpetas.</translation>
    </message>
    <message>
        <source>There is nothing here to choose.</source>
        <translation>Aquí no hay nada que elegir.</translation>
    </message>
    <message>
        <source>Use the ticked pictures (%1)</source>
        <translation>Usar las marcadas (%1)</translation>
    </message>
    <message>
        <source>There is nothing to choose at that path.</source>
        <translation>No hay nada que elegir en esa ruta.</translation>
    </message>
</context>
<context>
    <name>FindingsSheet</name>
    <message>
        <source>Problems to fix first</source>
        <translation>Errores por corregir</translation>
    </message>
    <message>
        <source>Tips</source>
        <translation>Consejos</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Cerrar</translation>
    </message>
</context>
<context>
    <name>FindsView</name>
    <message>
        <source>Close</source>
        <translation>Cerrar</translation>
    </message>
    <message>
        <source>Carry on</source>
        <translation>Seguir</translation>
    </message>
</context>
<context>
    <name>FlipPage</name>
    <message>
        <source>Turn the card</source>
        <translation>Girar la tarjeta</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 de %2</translation>
    </message>
    <message>
        <source>Previous card</source>
        <translation>Tarjeta anterior</translation>
    </message>
    <message>
        <source>Next card</source>
        <translation>Tarjeta siguiente</translation>
    </message>
</context>
<context>
    <name>FormPage</name>
    <message>
        <source>Send it unencrypted?</source>
        <translation>¿Enviar sin cifrar?</translation>
    </message>
    <message>
        <source>%1 does not use encryption, so others on the network could read your password. Go on only if you trust the network, and use this password nowhere else.</source>
        <translation>%1 no usa cifrado, así que otras personas de la red podrían leer tu contraseña. Sigue solo si confías en la red, y no uses esta contraseña en ningún otro sitio.</translation>
    </message>
    <message>
        <source>Don’t send</source>
        <translation>No enviar</translation>
    </message>
    <message>
        <source>Send it</source>
        <translation>Enviar</translation>
    </message>
</context>
<context>
    <name>Format</name>
    <message>
        <source>Row %1, column %2</source>
        <translation>Fila %1, columna %2</translation>
    </message>
    <message>
        <source>Board %1</source>
        <translation>Tablero %1</translation>
    </message>
    <message>
        <source>%1 played</source>
        <translation>jugadas: %1</translation>
    </message>
    <message>
        <source>%1 won</source>
        <translation>ganadas: %1</translation>
    </message>
</context>
<context>
    <name>Gallery</name>
    <message>
        <source>Number %1, still to find</source>
        <translation>Número %1, por encontrar</translation>
    </message>
</context>
<context>
    <name>GalleryEnding</name>
    <message>
        <source>See them all</source>
        <translation>Ver todo</translation>
    </message>
    <message>
        <source>Leaderboard</source>
        <translation>Clasificación</translation>
    </message>
    <message>
        <source>Back to the editor</source>
        <translation>Volver al editor</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>Inicio</translation>
    </message>
</context>
<context>
    <name>GameInfo</name>
    <message>
        <source>Two players</source>
        <translation>Dos personas</translation>
    </message>
    <message>
        <source>Bot</source>
        <translation>Bot</translation>
    </message>
    <message>
        <source>End the game</source>
        <translation>Terminar la partida</translation>
    </message>
    <message>
        <source>End this game for everyone?</source>
        <translation>¿Terminar esta partida para todos?</translation>
    </message>
</context>
<context>
    <name>GamePicker</name>
    <message>
        <source>Which game?</source>
        <translation>¿Qué juego?</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>For one player</source>
        <translation>Para un jugador</translation>
    </message>
    <message>
        <source>For %1 players</source>
        <translation>Para %1 jugadores</translation>
    </message>
    <message>
        <source>For up to %1 players</source>
        <translation>Hasta %1 jugadores</translation>
    </message>
    <message>
        <source>For %1 to %2 players</source>
        <translation>De %1 a %2 jugadores</translation>
    </message>
    <message>
        <source>%1. The others watch.</source>
        <translation>%1. Los demás miran.</translation>
    </message>
</context>
<context>
    <name>GameTile</name>
    <message>
        <source>Continue: %1</source>
        <translation>Continuar: %1</translation>
    </message>
    <message>
        <source>%1 · best time %2</source>
        <translation>%1 · mejor tiempo: %2</translation>
    </message>
    <message>
        <source>Best score %1</source>
        <translation>Récord: %1</translation>
    </message>
</context>
<context>
    <name>GetReady</name>
    <message>
        <source>Get ready!</source>
        <translation>¡Preparados!</translation>
    </message>
</context>
<context>
    <name>GridStepper</name>
    <message>
        <source>%1 × %2 grid</source>
        <translation>Tablero de %1 × %2</translation>
    </message>
    <message>
        <source>Smaller grid</source>
        <translation>Tablero más pequeño</translation>
    </message>
    <message>
        <source>Larger grid</source>
        <translation>Tablero más grande</translation>
    </message>
</context>
<context>
    <name>HelpSheet</name>
    <message>
        <source>How to play</source>
        <translation>Cómo se juega</translation>
    </message>
    <message>
        <source>Got it</source>
        <translation>Entendido</translation>
    </message>
    <message>
        <source>Points and stars</source>
        <translation>Puntos y estrellas</translation>
    </message>
</context>
<context>
    <name>HistoryPage</name>
    <message>
        <source>My games</source>
        <translation>Mis partidas</translation>
    </message>
    <message>
        <source>All</source>
        <translation>Todas</translation>
    </message>
    <message>
        <source>Unfinished</source>
        <translation>A medias</translation>
    </message>
    <message>
        <source>Finished</source>
        <translation>Terminadas</translation>
    </message>
    <message>
        <source>No games here yet.</source>
        <translation>Aún no hay partidas.</translation>
    </message>
    <message>
        <source>d MMM yyyy, HH:mm</source>
        <translation>d MMM yyyy, HH:mm</translation>
    </message>
    <message>
        <source>Won</source>
        <translation>Ganada</translation>
    </message>
    <message>
        <source>Drawn</source>
        <translation>Empate</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>Perdida</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Reanudar</translation>
    </message>
    <message>
        <source>Replay %1, %2, %3</source>
        <translation>Ver repetición: %1, %2, %3</translation>
    </message>
    <message>
        <source>Resume %1, %2</source>
        <translation>Reanudar %1, %2</translation>
    </message>
    <message>
        <source>Hosted</source>
        <translation>Organizada</translation>
    </message>
    <message>
        <source>The pack for this game has been deleted, so there is no replay.</source>
        <translation>El paquete de esta partida se ha eliminado, así que no hay repetición.</translation>
    </message>
    <message>
        <source>Results of %1, %2, %3</source>
        <translation>Resultados de %1, %2, %3</translation>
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
        <translation>Estadísticas</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Ajustes</translation>
    </message>
    <message>
        <source>Play together</source>
        <translation>Jugar juntos</translation>
    </message>
    <message>
        <source>Studio</source>
        <translation>Estudio</translation>
    </message>
    <message>
        <source>Album</source>
        <translation>Álbum</translation>
    </message>
</context>
<context>
    <name>HostBar</name>
    <message>
        <source>Everyone’s answers</source>
        <translation>Todas las respuestas</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>Saltar</translation>
    </message>
    <message>
        <source>+%1 s</source>
        <translation>+%1 s</translation>
    </message>
    <message>
        <source>Add time</source>
        <translation>Más tiempo</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Reanudar</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Siguiente</translation>
    </message>
    <message>
        <source>Show the answer</source>
        <translation>Ver la respuesta</translation>
    </message>
    <message>
        <source>Close the vote</source>
        <translation>Cerrar la votación</translation>
    </message>
    <message>
        <source>Draw lots</source>
        <translation>Echarlo a suertes</translation>
    </message>
    <message>
        <source>Finish</source>
        <translation>Terminar</translation>
    </message>
</context>
<context>
    <name>HostPanel</name>
    <message>
        <source>Invite others</source>
        <translation>Invitar a otros</translation>
    </message>
    <message>
        <source>Everyone on your Wi-Fi can join from a phone, by scanning a code. They need no app, account or internet.</source>
        <translation>En tu wifi, todos escanean un código y juegan desde el móvil. Sin app, cuenta ni internet.</translation>
    </message>
    <message>
        <source>A room on the server is for people anywhere.</source>
        <translation>A una sala del servidor se entra desde cualquier lugar.</translation>
    </message>
    <message>
        <source>Host a party</source>
        <translation>Crear una fiesta</translation>
    </message>
    <message>
        <source>Host on the server</source>
        <translation>Crear en el servidor</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>Resultados</translation>
    </message>
</context>
<context>
    <name>HostSheets</name>
    <message>
        <source>A phone is now the remote control.</source>
        <translation>Ahora un móvil es el mando.</translation>
    </message>
    <message>
        <source>Room options</source>
        <translation>Opciones de la sala</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Listo</translation>
    </message>
</context>
<context>
    <name>HostedPage</name>
    <message>
        <source>Results</source>
        <translation>Resultados</translation>
    </message>
    <message>
        <source>All</source>
        <translation>Todos</translation>
    </message>
    <message>
        <source>When you have hosted a game, its results are kept here.</source>
        <translation>Cuando hayas dirigido una partida, sus resultados se guardan aquí.</translation>
    </message>
    <message>
        <source>d MMM yyyy, HH:mm</source>
        <translation>d MMM yyyy, HH:mm</translation>
    </message>
    <message numerus="yes">
        <source>%n player(s)</source>
        <translation>
            <numerusform>%n jugador</numerusform>
            <numerusform>%n jugadores</numerusform>
        </translation>
    </message>
    <message>
        <source>Each player’s progress</source>
        <translation>Progreso de cada jugador</translation>
    </message>
</context>
<context>
    <name>ImportDrop</name>
    <message>
        <source>Drop to import</source>
        <translation>Suelta para importar</translation>
    </message>
</context>
<context>
    <name>ImportPage</name>
    <message>
        <source>Does this look right?</source>
        <translation>¿Está bien así?</translation>
    </message>
    <message>
        <source>What is in column %1?</source>
        <translation>¿Qué hay en la columna %1?</translation>
    </message>
    <message>
        <source>Row %1 is a header</source>
        <translation>La fila %1 es un encabezado</translation>
    </message>
    <message>
        <source>Kind of pack</source>
        <translation>Tipo de paquete</translation>
    </message>
    <message>
        <source>Columns are split at</source>
        <translation>Separador de columnas</translation>
    </message>
    <message>
        <source>Sheet</source>
        <translation>Hoja</translation>
    </message>
    <message>
        <source>Alphabet</source>
        <translation>Alfabeto</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>Título</translation>
    </message>
    <message>
        <source>Skipped</source>
        <translation>Omitido</translation>
    </message>
    <message>
        <source>Guessed</source>
        <translation>Deducido</translation>
    </message>
    <message>
        <source>Add them</source>
        <translation>Añadirlos</translation>
    </message>
    <message>
        <source>Make the pack</source>
        <translation>Crear el paquete</translation>
    </message>
    <message>
        <source>An exhibition</source>
        <translation>Una exposición</translation>
    </message>
    <message>
        <source>Each picture opens large, with its whole label</source>
        <translation>Cada imagen se abre en grande, con toda su cartela</translation>
    </message>
</context>
<context>
    <name>ImportWords</name>
    <message>
        <source>Pairs</source>
        <translation>Parejas</translation>
    </message>
    <message>
        <source>Faces</source>
        <translation>Caras</translation>
    </message>
    <message>
        <source>Quiz</source>
        <translation>Quiz</translation>
    </message>
    <message>
        <source>Leave out</source>
        <translation>Omitir</translation>
    </message>
    <message>
        <source>Question</source>
        <translation>Pregunta</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>First name</source>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>Last name</source>
        <translation>Apellido</translation>
    </message>
    <message>
        <source>Picture</source>
        <translation>Imagen</translation>
    </message>
    <message>
        <source>Answer</source>
        <translation>Respuesta</translation>
    </message>
    <message>
        <source>Other side</source>
        <translation>Otra cara</translation>
    </message>
    <message>
        <source>Other side’s picture</source>
        <translation>Imagen de la otra cara</translation>
    </message>
    <message>
        <source>Sound</source>
        <translation>Sonido</translation>
    </message>
    <message>
        <source>Credit</source>
        <translation>Créditos</translation>
    </message>
    <message>
        <source>Other names</source>
        <translation>Otros nombres</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Pista</translation>
    </message>
    <message>
        <source>Difficulty</source>
        <translation>Dificultad</translation>
    </message>
    <message>
        <source>Chin in words</source>
        <translation>Barbilla en palabras</translation>
    </message>
    <message>
        <source>Choice</source>
        <translation>Opción</translation>
    </message>
    <message>
        <source>Right answer</source>
        <translation>Respuesta correcta</translation>
    </message>
    <message>
        <source>Wrong answer</source>
        <translation>Respuesta incorrecta</translation>
    </message>
    <message>
        <source>Seconds</source>
        <translation>Segundos</translation>
    </message>
    <message>
        <source>Explanation</source>
        <translation>Explicación</translation>
    </message>
    <message>
        <source>Kind of question</source>
        <translation>Tipo de pregunta</translation>
    </message>
    <message>
        <source>Tabs</source>
        <translation>Tabuladores</translation>
    </message>
    <message>
        <source>Semicolons</source>
        <translation>Puntos y comas</translation>
    </message>
    <message>
        <source>Bars</source>
        <translation>Barras verticales</translation>
    </message>
    <message>
        <source>Commas</source>
        <translation>Comas</translation>
    </message>
    <message>
        <source>Arrows</source>
        <translation>Flechas</translation>
    </message>
    <message>
        <source>Equals signs</source>
        <translation>Signos igual</translation>
    </message>
    <message>
        <source>Dashes</source>
        <translation>Guiones</translation>
    </message>
    <message>
        <source>Colons</source>
        <translation>Dos puntos</translation>
    </message>
    <message>
        <source>Question marks</source>
        <translation>Interrogaciones</translation>
    </message>
    <message>
        <source>Dots</source>
        <translation>Puntos</translation>
    </message>
    <message>
        <source>Brackets</source>
        <translation>Paréntesis</translation>
    </message>
    <message>
        <source>Wide gaps</source>
        <translation>Espacios anchos</translation>
    </message>
    <message>
        <source>Slashes</source>
        <translation>Barras</translation>
    </message>
    <message>
        <source>The first space</source>
        <translation>El primer espacio</translation>
    </message>
    <message>
        <source>A new line</source>
        <translation>Una línea nueva</translation>
    </message>
    <message>
        <source>Nothing</source>
        <translation>Nada</translation>
    </message>
    <message>
        <source>Western</source>
        <translation>Occidental</translation>
    </message>
    <message>
        <source>Central European</source>
        <translation>Centroeuropeo</translation>
    </message>
    <message>
        <source>Cyrillic</source>
        <translation>Cirílico</translation>
    </message>
    <message>
        <source>Greek</source>
        <translation>Griego</translation>
    </message>
    <message>
        <source>Turkish</source>
        <translation>Turco</translation>
    </message>
    <message>
        <source>Hebrew</source>
        <translation>Hebreo</translation>
    </message>
    <message>
        <source>Arabic</source>
        <translation>Árabe</translation>
    </message>
    <message>
        <source>Baltic</source>
        <translation>Báltico</translation>
    </message>
    <message>
        <source>Japanese</source>
        <translation>Japonés</translation>
    </message>
    <message>
        <source>Chinese</source>
        <translation>Chino</translation>
    </message>
    <message>
        <source>Korean</source>
        <translation>Coreano</translation>
    </message>
    <message>
        <source>Word or name</source>
        <translation>Palabra o nombre</translation>
    </message>
    <message>
        <source>Fact or label</source>
        <translation>Dato o cartela</translation>
    </message>
</context>
<context>
    <name>Invitation</name>
    <message>
        <source>Room code %1</source>
        <translation>Código de sala %1</translation>
    </message>
    <message>
        <source>on %1</source>
        <translation>en %1</translation>
    </message>
    <message>
        <source>Only this device can join: it is not on a network.</source>
        <translation>Solo puede entrar este dispositivo: no está en ninguna red.</translation>
    </message>
    <message>
        <source>Copied</source>
        <translation>Copiado</translation>
    </message>
    <message>
        <source>Copy link</source>
        <translation>Copiar enlace</translation>
    </message>
    <message>
        <source>Scan to join</source>
        <translation>Escanea y únete</translation>
    </message>
    <message>
        <source>Or press Find nearby in Parlour, or open this in a browser:</source>
        <translation>O pulsa «Buscar cerca» en Parlour, o abre esto en un navegador:</translation>
    </message>
</context>
<context>
    <name>ItemForm</name>
    <message>
        <source>Name</source>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>Picture</source>
        <translation>Imagen</translation>
    </message>
</context>
<context>
    <name>JoinCard</name>
    <message>
        <source>The room is locked</source>
        <translation>La sala está bloqueada</translation>
    </message>
    <message>
        <source>Scan to join</source>
        <translation>Escanea y únete</translation>
    </message>
    <message>
        <source>Only this device can join: it is not on a network.</source>
        <translation>Solo puede entrar este dispositivo: no está en ninguna red.</translation>
    </message>
    <message>
        <source>or open this in a browser:</source>
        <translation>o abre esto en un navegador:</translation>
    </message>
</context>
<context>
    <name>JoinHelpNote</name>
    <message>
        <source>Nobody has got in yet. Phones must be on the same Wi-Fi as this device.</source>
        <translation>Aún no ha entrado nadie. Los móviles deben estar en el mismo wifi que este dispositivo.</translation>
    </message>
    <message>
        <source>Can’t they join?</source>
        <translation>¿No pueden entrar?</translation>
    </message>
</context>
<context>
    <name>JoinHelpSheet</name>
    <message>
        <source>Can’t they join?</source>
        <translation>¿No pueden entrar?</translation>
    </message>
    <message>
        <source>Phones must be on the same Wi-Fi as this device, not on mobile data or a VPN.</source>
        <translation>Los móviles deben estar en el mismo wifi que este dispositivo, no con datos móviles ni con una VPN.</translation>
    </message>
    <message>
        <source>The guest Wi-Fi of a school or hotel often keeps devices apart. A phone’s hotspot does not: put everyone on that.</source>
        <translation>El wifi de invitados de un colegio o un hotel suele aislar los dispositivos. El punto de acceso de un móvil no: conecta a todos ahí.</translation>
    </message>
    <message>
        <source>A firewall on this device must let Parlour take connections.</source>
        <translation>El cortafuegos de este dispositivo debe dejar que Parlour acepte conexiones.</translation>
    </message>
    <message>
        <source>The code leads to %1. This device is on other networks too:</source>
        <translation>El código lleva a %1. Este dispositivo también está en otras redes:</translation>
    </message>
    <message>
        <source>Use %1</source>
        <translation>Usar %1</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Listo</translation>
    </message>
</context>
<context>
    <name>JoinPanel</name>
    <message>
        <source>Join a room</source>
        <translation>Entrar en una sala</translation>
    </message>
    <message>
        <source>Type the code or the address on the host’s screen.</source>
        <translation>Escribe el código o la dirección que muestra el anfitrión.</translation>
    </message>
    <message>
        <source>Code, link or address</source>
        <translation>Código, enlace o dirección</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Join</source>
        <translation>Entrar</translation>
    </message>
    <message>
        <source>Looking…</source>
        <translation>Buscando…</translation>
    </message>
    <message>
        <source>Find nearby</source>
        <translation>Buscar cerca</translation>
    </message>
    <message>
        <source>Quick play</source>
        <translation>Partida rápida</translation>
    </message>
    <message>
        <source>Back to room %1</source>
        <translation>Volver a la sala %1</translation>
    </message>
</context>
<context>
    <name>Keyboard</name>
    <message>
        <source>Keyboard</source>
        <translation>Teclado</translation>
    </message>
    <message>
        <source>Shift</source>
        <translation>Mayús</translation>
    </message>
    <message>
        <source>Erase</source>
        <translation>Borrar</translation>
    </message>
    <message>
        <source>Space</source>
        <translation>Espacio</translation>
    </message>
    <message>
        <source>Enter</source>
        <translation>Intro</translation>
    </message>
    <message>
        <source>Hide the keyboard</source>
        <translation>Ocultar el teclado</translation>
    </message>
</context>
<context>
    <name>KioskBar</name>
    <message>
        <source>Home</source>
        <translation>Inicio</translation>
    </message>
    <message>
        <source>Full height</source>
        <translation>Subir</translation>
    </message>
    <message>
        <source>Lower</source>
        <translation>Bajar</translation>
    </message>
    <message>
        <source>Moves all controls to the lower part of the screen</source>
        <translation>Lleva todos los controles a la parte baja de la pantalla</translation>
    </message>
    <message>
        <source>Easier to see and play</source>
        <translation>Ver y jugar mejor</translation>
    </message>
    <message>
        <source>Changes the language</source>
        <translation>Cambia el idioma</translation>
    </message>
    <message>
        <source>Lock</source>
        <translation>Bloquear</translation>
    </message>
    <message>
        <source>Goodbye</source>
        <translation>Adiós</translation>
    </message>
</context>
<context>
    <name>KioskHomePage</name>
    <message>
        <source>Choose a game</source>
        <translation>Elige un juego</translation>
    </message>
    <message>
        <source>Parlour</source>
        <translation>Parlour</translation>
    </message>
    <message>
        <source>Host a party</source>
        <translation>Crear una fiesta</translation>
    </message>
    <message>
        <source>Kiosk</source>
        <translation>Quiosco</translation>
    </message>
    <message>
        <source>Look through the collection</source>
        <translation>Explorar la colección</translation>
    </message>
</context>
<context>
    <name>KnockoutPage</name>
    <message>
        <source>The other player did not finish.</source>
        <translation>La otra persona no ha seguido jugando.</translation>
    </message>
    <message>
        <source>Lots were drawn.</source>
        <translation>Se ha echado a suertes.</translation>
    </message>
    <message>
        <source>After two draws, the quicker player wins.</source>
        <translation>Tras dos empates, gana quien fue más rápido.</translation>
    </message>
    <message>
        <source>A draw! Play again.</source>
        <translation>¡Empate! Otra vez.</translation>
    </message>
    <message>
        <source>You have no opponent in this round, so you go through.</source>
        <translation>No tienes rival en esta ronda, así que pasas.</translation>
    </message>
    <message>
        <source>You are through!</source>
        <translation>¡Pasas de ronda!</translation>
    </message>
    <message>
        <source>You are out. Stay to watch the final!</source>
        <translation>Quedas fuera. ¡Quédate a ver la final!</translation>
    </message>
    <message>
        <source>You are watching.</source>
        <translation>Estás mirando.</translation>
    </message>
    <message>
        <source>The final</source>
        <translation>La final</translation>
    </message>
    <message>
        <source>Semi-finals</source>
        <translation>Semifinales</translation>
    </message>
    <message>
        <source>Quarter-finals</source>
        <translation>Cuartos de final</translation>
    </message>
    <message>
        <source>Round %1 of %2</source>
        <translation>Ronda %1 de %2</translation>
    </message>
    <message>
        <source>Knock-out</source>
        <translation>Torneo</translation>
    </message>
</context>
<context>
    <name>LabelSheet</name>
    <message>
        <source>Who played?</source>
        <translation>¿Quién ha jugado?</translation>
    </message>
    <message>
        <source>Give a class’s games the same label, such as 7B, to follow each player’s progress.</source>
        <translation>Pon la misma etiqueta, como 5B, a las partidas de una clase para seguir el progreso de cada jugador.</translation>
    </message>
    <message>
        <source>Label</source>
        <translation>Etiqueta</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Guardar</translation>
    </message>
</context>
<context>
    <name>LeaderboardPage</name>
    <message>
        <source>Leaderboard</source>
        <translation>Clasificación</translation>
    </message>
    <message>
        <source>Previous board</source>
        <translation>Tabla anterior</translation>
    </message>
    <message>
        <source>Next board</source>
        <translation>Tabla siguiente</translation>
    </message>
    <message>
        <source>Today</source>
        <translation>Hoy</translation>
    </message>
    <message>
        <source>This week</source>
        <translation>Semana</translation>
    </message>
    <message>
        <source>All time</source>
        <translation>Siempre</translation>
    </message>
    <message>
        <source>Top scores</source>
        <translation>Más puntos</translation>
    </message>
    <message>
        <source>Best times</source>
        <translation>Mejores tiempos</translation>
    </message>
    <message>
        <source>3 points for a win, 1 for a draw</source>
        <translation>3 puntos por victoria, 1 por empate</translation>
    </message>
</context>
<context>
    <name>LevelStop</name>
    <message>
        <source>Level %1, locked</source>
        <translation>Nivel %1, bloqueado</translation>
    </message>
    <message>
        <source>Level %1, stars: %2</source>
        <translation>Nivel %1, estrellas: %2</translation>
    </message>
</context>
<context>
    <name>LobbyPage</name>
    <message>
        <source>Play this</source>
        <translation>Jugar a esto</translation>
    </message>
    <message>
        <source>Open the room</source>
        <translation>Abrir la sala</translation>
    </message>
    <message>
        <source>New game</source>
        <translation>Nueva partida</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Jugar</translation>
    </message>
    <message>
        <source>Leaderboard</source>
        <translation>Clasificación</translation>
    </message>
    <message>
        <source>How to play</source>
        <translation>Cómo se juega</translation>
    </message>
    <message>
        <source>For the server’s leaderboard</source>
        <translation>Para la clasificación del servidor</translation>
    </message>
    <message>
        <source>Public: anyone may join</source>
        <translation>Pública: entra quien quiera</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Listo</translation>
    </message>
    <message>
        <source>Options</source>
        <translation>Opciones</translation>
    </message>
</context>
<context>
    <name>LockPage</name>
    <message>
        <source>Grown-ups’ lock</source>
        <translation>Candado para adultos</translation>
    </message>
    <message>
        <source>Choose 4 to 12 digits. Parlour will ask for them before deleting, the Studio, servers, joining a room and chat.</source>
        <translation>Elige de 4 a 12 cifras. Parlour las pedirá para borrar, para el Estudio, los servidores, entrar en una sala y el chat.</translation>
    </message>
    <message>
        <source>The lock is on. Parlour asks for the PIN before deleting, the Studio, servers, joining a room and chat.</source>
        <translation>El candado está puesto. Parlour pide el PIN para borrar, para el Estudio, los servidores, entrar en una sala y el chat.</translation>
    </message>
    <message>
        <source>Take the lock off</source>
        <translation>Quitar el candado</translation>
    </message>
</context>
<context>
    <name>LockSheet</name>
    <message>
        <source>Ask a grown-up</source>
        <translation>Pídeselo a un adulto</translation>
    </message>
    <message>
        <source>That is not the PIN.</source>
        <translation>Ese no es el PIN.</translation>
    </message>
    <message>
        <source>Try again in %1.</source>
        <translation>Prueba de nuevo en %1.</translation>
    </message>
    <message>
        <source>Someone has said that the PIN is forgotten. Unless you enter it, the lock comes off on %1.</source>
        <translation>Alguien ha dicho que el PIN se ha olvidado. Si no lo escribes, el candado se quita el %1.</translation>
    </message>
    <message>
        <source>Enter the PIN.</source>
        <translation>Escribe el PIN.</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>I forgot it</source>
        <translation>Lo he olvidado</translation>
    </message>
    <message>
        <source>To have the lock come off in a day, enter these numbers: seven, two, nine, four.</source>
        <translation>Para que el bloqueo se quite en un día, escribe estos números: siete, dos, nueve, cuatro.</translation>
    </message>
</context>
<context>
    <name>LookCloserButton</name>
    <message>
        <source>Look closer</source>
        <translation>Ver de cerca</translation>
    </message>
</context>
<context>
    <name>LookPage</name>
    <message>
        <source>Look</source>
        <translation>Aspecto</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>Título</translation>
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
        <translation>Elegir imagen</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Quitar</translation>
    </message>
    <message>
        <source>Table colour</source>
        <translation>Color de la mesa</translation>
    </message>
    <message>
        <source>Button colour</source>
        <translation>Color de los botones</translation>
    </message>
    <message>
        <source>Welcome</source>
        <translation>Bienvenida</translation>
    </message>
    <message>
        <source>A line or two for passers-by</source>
        <translation>Una o dos líneas para quien pase</translation>
    </message>
    <message>
        <source>Your colours stay as you give them. Text turns dark or light to suit.</source>
        <translation>Tus colores se quedan como los das. El texto se vuelve oscuro o claro según convenga.</translation>
    </message>
    <message>
        <source>Pictures on the welcome screen</source>
        <translation>Imágenes de la pantalla de bienvenida</translation>
    </message>
    <message>
        <source>Remove picture %1</source>
        <translation>Quitar la imagen %1</translation>
    </message>
    <message>
        <source>Until you add some, it shows the pictures of your packs.</source>
        <translation>Hasta que añadas alguna, muestra las imágenes de tus paquetes.</translation>
    </message>
    <message>
        <source>Add pictures</source>
        <translation>Añadir imágenes</translation>
    </message>
</context>
<context>
    <name>LookPreview</name>
    <message>
        <source>Preview</source>
        <translation>Vista previa</translation>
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
        <translation>Sal de esta sala antes de entrar en otra.</translation>
    </message>
    <message>
        <source>Parlour is busy with a pack. Open this one again afterwards.</source>
        <translation>Parlour está ocupado con un paquete. Vuelve a abrir este después.</translation>
    </message>
</context>
<context>
    <name>MarksSheet</name>
    <message>
        <source>The answer: %1</source>
        <translation>La respuesta: %1</translation>
    </message>
    <message>
        <source>Everyone</source>
        <translation>Todos</translation>
    </message>
    <message>
        <source>No answer</source>
        <translation>Sin respuesta</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>Bien</translation>
    </message>
    <message>
        <source>Count it</source>
        <translation>Vale</translation>
    </message>
    <message>
        <source>Count “%1” as right</source>
        <translation>Dar «%1» por buena</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Cerrar</translation>
    </message>
</context>
<context>
    <name>MediaEntry</name>
    <message>
        <source>Press to change it</source>
        <translation>Pulsa para cambiar</translation>
    </message>
    <message>
        <source>None yet</source>
        <translation>Nada aún</translation>
    </message>
    <message>
        <source>Listen to %1</source>
        <translation>Escuchar %1</translation>
    </message>
    <message>
        <source>Remove %1</source>
        <translation>Quitar %1</translation>
    </message>
</context>
<context>
    <name>MemberSheet</name>
    <message>
        <source>Unmute</source>
        <translation>Dejar hablar</translation>
    </message>
    <message>
        <source>Mute</source>
        <translation>Silenciar</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Expulsar</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>This still applies if they join again on the same device. To keep everyone new out, lock the room.</source>
        <translation>Se mantiene si vuelve a entrar con el mismo dispositivo. Para que no entre nadie nuevo, bloquea la sala.</translation>
    </message>
    <message>
        <source>A new name</source>
        <translation>Un nombre nuevo</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>Renombrar</translation>
    </message>
    <message>
        <source>Make up a name</source>
        <translation>Inventar un nombre</translation>
    </message>
    <message>
        <source>Their answers in the last game will be deleted too. To keep those, rename them instead.</source>
        <translation>También se borrarán sus respuestas de la última partida. Para conservarlas, cámbiale el nombre.</translation>
    </message>
    <message>
        <source>Remove anyway</source>
        <translation>Expulsar igual</translation>
    </message>
</context>
<context>
    <name>MemoryCard</name>
    <message>
        <source>Card %1, %2, found</source>
        <translation>Carta %1, %2, encontrada</translation>
    </message>
    <message>
        <source>Card %1, %2</source>
        <translation>Carta %1, %2</translation>
    </message>
    <message>
        <source>Card %1, face down</source>
        <translation>Carta %1, boca abajo</translation>
    </message>
</context>
<context>
    <name>MemoryGuide</name>
    <message>
        <source>Turn two</source>
        <translation>Gira dos</translation>
    </message>
    <message>
        <source>The same? Keep them</source>
        <translation>¿Iguales? Son tuyas</translation>
    </message>
    <message>
        <source>If not, try again</source>
        <translation>Si no, otra vez</translation>
    </message>
</context>
<context>
    <name>MemoryInfo</name>
    <message>
        <source>Memory</source>
        <translation>Memoria</translation>
    </message>
    <message>
        <source>Turn the cards and find the pairs</source>
        <translation>Destapa las cartas y encuentra las parejas</translation>
    </message>
    <message>
        <source>Forgetful bot</source>
        <translation>Bot despistado</translation>
    </message>
    <message>
        <source>Sharp bot</source>
        <translation>Bot astuto</translation>
    </message>
    <message>
        <source>Perfect bot</source>
        <translation>Bot perfecto</translation>
    </message>
    <message>
        <source>Levels</source>
        <translation>Niveles</translation>
    </message>
    <message>
        <source>Free play</source>
        <translation>Libre</translation>
    </message>
    <message>
        <source>Daily</source>
        <translation>Diario</translation>
    </message>
    <message>
        <source>Versus</source>
        <translation>Duelo</translation>
    </message>
    <message>
        <source>A pair scores 100. Each further pair in a streak adds 25 more than the last, up to 100 extra. Playing alone, each second under 8 seconds a pair adds 10.</source>
        <translation>Una pareja vale 100. En una racha, cada pareja suma 25 más que la anterior, hasta 100 extra. Si juegas a solas, cada segundo que ahorres de los 8 por pareja suma 10.</translation>
    </message>
    <message>
        <source>A miss on cards that you have never turned is free. A slip is a miss that you could have remembered: it costs 20 and ends the streak.</source>
        <translation>Un fallo con cartas que nunca has destapado es gratis. Un despiste es un fallo que podías evitar haciendo memoria: cuesta 20 y corta la racha.</translation>
    </message>
    <message>
        <source>You get three stars for at most one slip to every three pairs, and two for at most one slip a pair.</source>
        <translation>Ganas tres estrellas con un despiste como máximo por cada tres parejas, y dos con uno como máximo por pareja.</translation>
    </message>
    <message>
        <source>In Versus, a pair earns another turn, and the most pairs wins. In Daily, everyone gets the same cards, and only your first try counts for the top 10.</source>
        <translation>En Duelo, una pareja da otro turno y gana quien reúna más. El reparto diario es igual para todo el mundo, y solo clasifica tu primer intento.</translation>
    </message>
    <message>
        <source>Level %1</source>
        <translation>Nivel %1</translation>
    </message>
    <message>
        <source>Daily, %1</source>
        <translation>Diario, %1</translation>
    </message>
    <message>
        <source>d MMM yyyy</source>
        <translation>d MMM yyyy</translation>
    </message>
    <message>
        <source>Free play %1</source>
        <translation>Libre %1</translation>
    </message>
    <message>
        <source>%2 players, %1</source>
        <translation>%2 jugadores, %1</translation>
    </message>
    <message>
        <source>Memory for everyone</source>
        <translation>Memory para todos</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Nivel</translation>
    </message>
    <message>
        <source>Cards</source>
        <translation>Cartas</translation>
    </message>
    <message>
        <source>No time limits</source>
        <translation>Sin límite de tiempo</translation>
    </message>
    <message>
        <source>Seconds before wrong cards turn back</source>
        <translation>Segundos para ver un fallo</translation>
    </message>
    <message>
        <source>Quick flip</source>
        <translation>Giro rápido</translation>
    </message>
    <message>
        <source>The wild card</source>
        <translation>El comodín</translation>
    </message>
    <message>
        <source>Threes</source>
        <translation>Tríos</translation>
    </message>
    <message>
        <source>Pairs by sound</source>
        <translation>Parejas de oído</translation>
    </message>
    <message>
        <source>Trading places</source>
        <translation>Cambio de sitio</translation>
    </message>
    <message>
        <source>One card is wild. It makes a pair with any other card!</source>
        <translation>Una carta es el comodín. ¡Hace pareja con cualquier otra!</translation>
    </message>
    <message>
        <source>Find three cards that are the same.</source>
        <translation>Encuentra tres cartas iguales.</translation>
    </message>
    <message>
        <source>Listen to each card, and find two that sound the same.</source>
        <translation>Escucha cada carta y encuentra dos que suenen igual.</translation>
    </message>
    <message>
        <source>When two cards do not match, they trade places. Watch where they go!</source>
        <translation>Si dos cartas no coinciden, se cambian de sitio. ¡Mira adónde van!</translation>
    </message>
    <message>
        <source>Head start for player</source>
        <translation>Ventaja para el jugador</translation>
    </message>
    <message>
        <source>Nobody</source>
        <translation>Nadie</translation>
    </message>
    <message>
        <source>Pairs ahead</source>
        <translation>Parejas de ventaja</translation>
    </message>
    <message>
        <source>Turn over two cards. If they are the same, you keep them. If not, they turn back, so remember where they were! Find all the pairs to win.</source>
        <translation>Gira dos cartas. Si son iguales, te las quedas. Si no, se tapan otra vez, ¡así que recuerda dónde están! Encuentra todas las parejas para ganar.</translation>
    </message>
    <message>
        <source>The clock starts with your first card.</source>
        <translation>El reloj empieza con tu primera carta.</translation>
    </message>
</context>
<context>
    <name>MemoryLobby</name>
    <message>
        <source>Play level %1</source>
        <translation>Jugar nivel %1</translation>
    </message>
    <message>
        <source>Your best time: %1</source>
        <translation>Tu mejor tiempo: %1</translation>
    </message>
    <message>
        <source>Quick flip</source>
        <translation>Giro rápido</translation>
    </message>
    <message>
        <source>With these options a game counts for your own bests, but not for the top 10.</source>
        <translation>Con estas opciones, la partida cuenta para tus récords, pero no para el top 10.</translation>
    </message>
    <message>
        <source>Choose the cards</source>
        <translation>Elegir las cartas</translation>
    </message>
    <message>
        <source>A head start for %1</source>
        <translation>Ventaja para %1</translation>
    </message>
    <message>
        <source>No head start</source>
        <translation>Sin ventaja</translation>
    </message>
    <message>
        <source>Head start for the player before</source>
        <translation>Ventaja para el jugador anterior</translation>
    </message>
    <message>
        <source>Head start for the next player</source>
        <translation>Ventaja para el jugador siguiente</translation>
    </message>
    <message numerus="yes">
        <source>%n pair(s) ahead</source>
        <translation>
            <numerusform>%n pareja de ventaja</numerusform>
            <numerusform>%n parejas de ventaja</numerusform>
        </translation>
    </message>
    <message>
        <source>Smaller head start</source>
        <translation>Menos ventaja</translation>
    </message>
    <message>
        <source>Larger head start</source>
        <translation>Más ventaja</translation>
    </message>
    <message numerus="yes">
        <source>%n day(s) in a row</source>
        <translation>
            <numerusform>Racha de %n día</numerusform>
            <numerusform>Racha de %n días</numerusform>
        </translation>
    </message>
    <message>
        <source>Today’s cards</source>
        <translation>Reparto de hoy</translation>
    </message>
    <message>
        <source>Your first try today is the one that counts. Play again for fun, or come back tomorrow.</source>
        <translation>Cuenta tu primer intento de hoy. Juega otra vez por gusto, o vuelve mañana.</translation>
    </message>
    <message>
        <source>Everyone gets the same cards today.</source>
        <translation>Hoy todos tienen las mismas cartas.</translation>
    </message>
    <message>
        <source>Everyone gets the same cards today. Only your first try counts for the top 10.</source>
        <translation>Hoy todos tienen las mismas cartas. Solo tu primer intento cuenta para el top 10.</translation>
    </message>
    <message>
        <source>Play the levels with any pack that is large enough</source>
        <translation>Juega los niveles con cualquier paquete que sea lo bastante grande</translation>
    </message>
    <message>
        <source>Wrong cards turn back after half a second</source>
        <translation>Las cartas falladas se giran tras medio segundo</translation>
    </message>
    <message numerus="yes">
        <source>Wrong cards turn back after %n second(s)</source>
        <translation>
            <numerusform>Las cartas falladas se giran tras %n segundo</numerusform>
            <numerusform>Las cartas falladas se giran tras %n segundos</numerusform>
        </translation>
    </message>
    <message>
        <source>Turn them back sooner</source>
        <translation>Girarlas antes</translation>
    </message>
    <message>
        <source>Turn them back later</source>
        <translation>Girarlas después</translation>
    </message>
    <message>
        <source>Tap the next card without waiting</source>
        <translation>Toca la siguiente carta sin esperar</translation>
    </message>
</context>
<context>
    <name>MemoryPage</name>
    <message numerus="yes">
        <source>%1 of %n pair(s)</source>
        <translation>
            <numerusform>%1 de %n pareja</numerusform>
            <numerusform>%1 de %n parejas</numerusform>
        </translation>
    </message>
    <message>
        <source>Take a good look!</source>
        <translation>¡Fíjate bien!</translation>
    </message>
    <message>
        <source>%1 to play</source>
        <translation>Turno de %1</translation>
    </message>
    <message>
        <source>Retry</source>
        <translation>Reintentar</translation>
    </message>
    <message>
        <source>Play again</source>
        <translation>Otra vez</translation>
    </message>
    <message>
        <source>Next level</source>
        <translation>Siguiente nivel</translation>
    </message>
    <message>
        <source>Out of time</source>
        <translation>Se acabó el tiempo</translation>
    </message>
    <message>
        <source>No flips left!</source>
        <translation>No quedan giros</translation>
    </message>
    <message>
        <source>All pairs found!</source>
        <translation>¡Todas las parejas!</translation>
    </message>
    <message>
        <source>time</source>
        <translation>tiempo</translation>
    </message>
    <message>
        <source>pairs</source>
        <translation>parejas</translation>
    </message>
    <message>
        <source>score</source>
        <translation>puntos</translation>
    </message>
    <message>
        <source>Not a pair.</source>
        <translation>No son pareja.</translation>
    </message>
    <message>
        <source>A pair! %1.</source>
        <translation>¡Pareja! %1.</translation>
    </message>
    <message>
        <source>time left</source>
        <translation>quedan</translation>
    </message>
    <message>
        <source>streak</source>
        <translation>racha</translation>
    </message>
    <message numerus="yes">
        <source>flip(s)</source>
        <translation>
            <numerusform>giro</numerusform>
            <numerusform>giros</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 of %2 threes</source>
        <translation>%1 de %2 tríos</translation>
    </message>
    <message>
        <source>All found!</source>
        <translation>¡Todas encontradas!</translation>
    </message>
    <message>
        <source>Cards %1 and %2 have traded places.</source>
        <translation>Las cartas %1 y %2 se han cambiado de sitio.</translation>
    </message>
    <message>
        <source>began with %1</source>
        <translation>%1 de ventaja</translation>
    </message>
</context>
<context>
    <name>MissedQuestions</name>
    <message>
        <source>To remember</source>
        <translation>Para recordar</translation>
    </message>
    <message>
        <source>Most missed</source>
        <translation>Los más fallados</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 de %2</translation>
    </message>
</context>
<context>
    <name>NameButton</name>
    <message>
        <source>Rename, mute or remove %1</source>
        <translation>Renombrar, silenciar o expulsar a %1</translation>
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
            <numerusform>%n nombre por aceptar</numerusform>
            <numerusform>%n nombres por aceptar</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>NewBadges</name>
    <message numerus="yes">
        <source>New badge(s): %1</source>
        <translation>
            <numerusform>Nueva insignia: %1</numerusform>
            <numerusform>Nuevas insignias: %1</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>NewPin</name>
    <message>
        <source>Enter it once more.</source>
        <translation>Escríbelo otra vez.</translation>
    </message>
</context>
<context>
    <name>Notes</name>
    <message>
        <source>Initials: %1</source>
        <translation>Iniciales: %1</translation>
    </message>
    <message>
        <source>Hint: %1</source>
        <translation>Pista: %1</translation>
    </message>
</context>
<context>
    <name>NoticeSheet</name>
    <message>
        <source>OK</source>
        <translation>Aceptar</translation>
    </message>
</context>
<context>
    <name>OfferPage</name>
    <message>
        <source>Games</source>
        <translation>Juegos</translation>
    </message>
    <message>
        <source>Parties</source>
        <translation>Fiestas</translation>
    </message>
    <message>
        <source>Visitors may open a room for others on this network, with chat</source>
        <translation>Los visitantes pueden abrir una sala con chat para otras personas de esta red</translation>
    </message>
    <message>
        <source>Visitors get only the games and packs of your tiles. Remove the tiles to let them choose for themselves.</source>
        <translation>Los visitantes solo tienen los juegos y paquetes de tus fichas. Quita las fichas para que elijan ellos.</translation>
    </message>
</context>
<context>
    <name>OfferPanel</name>
    <message>
        <source>Hidden until one of its modes and packs is on</source>
        <translation>Oculto hasta activar uno de sus modos y paquetes</translation>
    </message>
    <message>
        <source>Only this</source>
        <translation>Solo este</translation>
    </message>
    <message>
        <source>Only %1</source>
        <translation>Solo %1</translation>
    </message>
    <message>
        <source>Levels and Daily are hidden unless Animals, Food, Travel and Playtime are all on</source>
        <translation>Niveles y Diario se ocultan si Animales, Comida, Viajes y ¡A jugar! no están todos activados</translation>
    </message>
</context>
<context>
    <name>OpenRooms</name>
    <message>
        <source>Open rooms</source>
        <translation>Salas abiertas</translation>
    </message>
    <message>
        <source>No party was found. Check that you are on the host’s Wi-Fi, or type the address on their screen.</source>
        <translation>No se encontró ninguna fiesta. Comprueba que estás en el wifi del anfitrión, o escribe la dirección que sale en su pantalla.</translation>
    </message>
    <message>
        <source>No public room is open on %1 just now. Quick play opens one.</source>
        <translation>Ahora no hay salas públicas en %1. «Partida rápida» abre una.</translation>
    </message>
    <message>
        <source>%1’s party · %2 here</source>
        <translation>Fiesta de %1 · %2 dentro</translation>
    </message>
    <message>
        <source>%1’s room · %2 here</source>
        <translation>Sala de %1 · %2 dentro</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Jugar</translation>
    </message>
    <message>
        <source>Watch</source>
        <translation>Mirar</translation>
    </message>
</context>
<context>
    <name>OptionSheet</name>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
</context>
<context>
    <name>OwnOptions</name>
    <message>
        <source>Read aloud</source>
        <translation>Leer en voz alta</translation>
    </message>
    <message>
        <source>This device has no voice for this language</source>
        <translation>Este dispositivo no tiene voz para este idioma</translation>
    </message>
    <message>
        <source>Stories, questions, cards and facts</source>
        <translation>Historias, preguntas, cartas y curiosidades</translation>
    </message>
    <message>
        <source>No time limits</source>
        <translation>Sin límite de tiempo</translation>
    </message>
    <message>
        <source>Games that usually have one do not count for the top 10</source>
        <translation>Las partidas que lo tendrían no clasifican</translation>
    </message>
    <message>
        <source>This device has no voice to read with</source>
        <translation>Este dispositivo no tiene voz para leer</translation>
    </message>
</context>
<context>
    <name>PaceToggle</name>
    <message>
        <source>Wait for me to press Next</source>
        <translation>Seguir cuando yo pulse</translation>
    </message>
    <message>
        <source>There is time to talk</source>
        <translation>Hay tiempo para hablar</translation>
    </message>
    <message>
        <source>The game moves on by itself</source>
        <translation>La partida avanza sola</translation>
    </message>
</context>
<context>
    <name>PackPlay</name>
    <message>
        <source>%1 together</source>
        <translation>%1 en grupo</translation>
    </message>
</context>
<context>
    <name>PackRow</name>
    <message>
        <source>changes not finished</source>
        <translation>cambios sin terminar</translation>
    </message>
    <message>
        <source>draft</source>
        <translation>borrador</translation>
    </message>
    <message>
        <source>kept only for old games</source>
        <translation>solo para partidas antiguas</translation>
    </message>
</context>
<context>
    <name>PackSheet</name>
    <message>
        <source>Edit</source>
        <translation>Editar</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Copiar</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Exportar</translation>
    </message>
    <message>
        <source>Export to</source>
        <translation>Exportar a</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Eliminar</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Delete it</source>
        <translation>Sí, eliminar</translation>
    </message>
    <message>
        <source>The pack, its pictures and any draft of it will be gone for good. Scores are kept.</source>
        <translation>El paquete, sus imágenes y su borrador desaparecerán para siempre. Las puntuaciones se conservan.</translation>
    </message>
    <message>
        <source>Saved games that go with it: %1</source>
        <translation>Partidas guardadas que se borran con él: %1</translation>
    </message>
    <message>
        <source>Replays that go with it: %1</source>
        <translation>Repeticiones que se borran con él: %1</translation>
    </message>
    <message>
        <source>Print</source>
        <translation>Imprimir</translation>
    </message>
    <message>
        <source>Look through it</source>
        <translation>Hojear</translation>
    </message>
    <message>
        <source>This pack comes from the server. Change it there, or make a copy.</source>
        <translation>Este paquete viene del servidor. Cámbialo allí o haz una copia.</translation>
    </message>
</context>
<context>
    <name>Page</name>
    <message>
        <source>Back</source>
        <translation>Atrás</translation>
    </message>
    <message>
        <source>Read it again</source>
        <translation>Leer otra vez</translation>
    </message>
</context>
<context>
    <name>PairingCard</name>
    <message>
        <source>no opponent</source>
        <translation>sin rival</translation>
    </message>
    <message>
        <source>Through to the next round</source>
        <translation>Pasa a la siguiente ronda</translation>
    </message>
</context>
<context>
    <name>PartPage</name>
    <message>
        <source>Details</source>
        <translation>Detalles</translation>
    </message>
    <message>
        <source>Move up the list</source>
        <translation>Subir en la lista</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Quitar</translation>
    </message>
</context>
<context>
    <name>PasswordPage</name>
    <message>
        <source>Change password</source>
        <translation>Cambiar contraseña</translation>
    </message>
    <message>
        <source>Current password</source>
        <translation>Contraseña actual</translation>
    </message>
    <message>
        <source>New password</source>
        <translation>Contraseña nueva</translation>
    </message>
    <message>
        <source>New password again</source>
        <translation>Repite la contraseña nueva</translation>
    </message>
    <message>
        <source>Change it</source>
        <translation>Cambiar</translation>
    </message>
</context>
<context>
    <name>PauseSheet</name>
    <message>
        <source>Paused</source>
        <translation>En pausa</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Reanudar</translation>
    </message>
    <message>
        <source>Restart</source>
        <translation>Reiniciar</translation>
    </message>
    <message>
        <source>How to play</source>
        <translation>Cómo se juega</translation>
    </message>
    <message>
        <source>Sound on</source>
        <translation>Con sonido</translation>
    </message>
    <message>
        <source>Sound off</source>
        <translation>Sin sonido</translation>
    </message>
    <message>
        <source>Save and leave</source>
        <translation>Guardar y salir</translation>
    </message>
    <message>
        <source>The collection</source>
        <translation>La colección</translation>
    </message>
    <message>
        <source>Stop playing</source>
        <translation>Dejar de jugar</translation>
    </message>
    <message>
        <source>Start again?</source>
        <translation>¿Empezar de nuevo?</translation>
    </message>
</context>
<context>
    <name>PhotoStepsPage</name>
    <message>
        <source>Who is this?</source>
        <translation>¿Quién es?</translation>
    </message>
    <message>
        <source>What is this?</source>
        <translation>¿Qué es esto?</translation>
    </message>
    <message>
        <source>Tap the chin</source>
        <translation>Toca la barbilla</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 de %2</translation>
    </message>
    <message>
        <source>The photo of %1</source>
        <translation>La foto de %1</translation>
    </message>
    <message>
        <source>Previous photo</source>
        <translation>La anterior</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>Finish</source>
        <translation>Terminar</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Siguiente</translation>
    </message>
    <message>
        <source>Tap the detail</source>
        <translation>Toca el detalle</translation>
    </message>
</context>
<context>
    <name>PickEntry</name>
    <message>
        <source>Clear</source>
        <translation>Borrar</translation>
    </message>
</context>
<context>
    <name>PictureOverview</name>
    <message>
        <source>Add photos</source>
        <translation>Añadir fotos</translation>
    </message>
    <message>
        <source>Add a word</source>
        <translation>Añadir palabra</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>Detalles</translation>
    </message>
    <message>
        <source>Paste a list</source>
        <translation>Pegar una lista</translation>
    </message>
    <message>
        <source>Photos to name: %1</source>
        <translation>Fotos sin nombre: %1</translation>
    </message>
    <message>
        <source>Chins to mark: %1</source>
        <translation>Barbillas por marcar: %1</translation>
    </message>
</context>
<context>
    <name>PinBoard</name>
    <message>
        <source>Pin of %1</source>
        <translation>Marcador de %1</translation>
    </message>
    <message>
        <source>Drag it, or move it with Shift and the arrow keys</source>
        <translation>Arrástralo, o muévelo con Mayús y las flechas</translation>
    </message>
</context>
<context>
    <name>PinPad</name>
    <message>
        <source>Digits so far: %1</source>
        <translation>Dígitos escritos: %1</translation>
    </message>
    <message>
        <source>Erase</source>
        <translation>Borrar</translation>
    </message>
    <message>
        <source>Enter</source>
        <translation>Intro</translation>
    </message>
</context>
<context>
    <name>PinPage</name>
    <message>
        <source>Kiosk PIN</source>
        <translation>PIN del quiosco</translation>
    </message>
    <message>
        <source>The PIN is set. At the kiosk, hold the bottom left corner for two seconds to enter it.</source>
        <translation>PIN guardado. Para escribirlo en el quiosco, mantén pulsada dos segundos la esquina inferior izquierda.</translation>
    </message>
    <message>
        <source>Choose 4 to 12 digits. They open the staff area when Parlour runs as a kiosk.</source>
        <translation>Elige de 4 a 12 dígitos. Abren la zona del personal cuando Parlour funciona como quiosco.</translation>
    </message>
</context>
<context>
    <name>PinSheet</name>
    <message>
        <source>Staff only</source>
        <translation>Solo personal</translation>
    </message>
    <message>
        <source>No PIN has been set. Stop the kiosk, and set one in Settings or with parlour --set-pin.</source>
        <translation>No hay PIN. Detén el quiosco y crea uno en Ajustes o con parlour --set-pin.</translation>
    </message>
    <message>
        <source>Try again in %1.</source>
        <translation>Prueba de nuevo en %1.</translation>
    </message>
    <message>
        <source>Enter the PIN.</source>
        <translation>Escribe el PIN.</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
</context>
<context>
    <name>Place</name>
    <message>
        <source>Watching</source>
        <translation>Mirando</translation>
    </message>
    <message>
        <source>Player %1</source>
        <translation>Jugador %1</translation>
    </message>
    <message>
        <source>you</source>
        <translation>tú</translation>
    </message>
    <message>
        <source>connection lost</source>
        <translation>sin conexión</translation>
    </message>
    <message>
        <source>ready</source>
        <translation>a punto</translation>
    </message>
    <message>
        <source>muted</source>
        <translation>en silencio</translation>
    </message>
    <message>
        <source>Free seat</source>
        <translation>Asiento libre</translation>
    </message>
    <message>
        <source>Wins: %1</source>
        <translation>Victorias: %1</translation>
    </message>
    <message>
        <source>Remove the bot from seat %1</source>
        <translation>Quitar el bot del sitio %1</translation>
    </message>
    <message>
        <source>Rename, mute or remove %1</source>
        <translation>Renombrar, silenciar o expulsar a %1</translation>
    </message>
    <message>
        <source>host</source>
        <translation>anfitrión</translation>
    </message>
</context>
<context>
    <name>PlayActions</name>
    <message>
        <source>Pause</source>
        <translation>Pausa</translation>
    </message>
    <message>
        <source>Menu</source>
        <translation>Menú</translation>
    </message>
    <message>
        <source>Restart</source>
        <translation>Reiniciar</translation>
    </message>
</context>
<context>
    <name>PlayersPage</name>
    <message>
        <source>Who is playing?</source>
        <translation>¿Quién juega?</translation>
    </message>
    <message>
        <source>Play as %1</source>
        <translation>Jugar como %1</translation>
    </message>
    <message>
        <source>Edit %1</source>
        <translation>Editar a %1</translation>
    </message>
    <message>
        <source>Delete %1</source>
        <translation>Eliminar a %1</translation>
    </message>
    <message>
        <source>New player</source>
        <translation>Nuevo perfil</translation>
    </message>
</context>
<context>
    <name>Podium</name>
    <message>
        <source>Place %1: %2</source>
        <translation>Puesto %1: %2</translation>
    </message>
    <message>
        <source>and %1 more</source>
        <translation>y %1 más</translation>
    </message>
</context>
<context>
    <name>Portrait</name>
    <message>
        <source>A chin</source>
        <translation>Una barbilla</translation>
    </message>
    <message>
        <source>This picture is missing.</source>
        <translation>Falta esta imagen.</translation>
    </message>
</context>
<context>
    <name>PracticeCard</name>
    <message>
        <source>Practice card, face down</source>
        <translation>Carta de práctica, boca abajo</translation>
    </message>
    <message>
        <source>Try it: tap the card to turn it over, and again to turn it back.</source>
        <translation>Prueba: toca la carta para destaparla, y otra vez para taparla.</translation>
    </message>
    <message>
        <source>Practice card, star</source>
        <translation>Carta de prueba, estrella</translation>
    </message>
</context>
<context>
    <name>PracticeSheet</name>
    <message>
        <source>Let guests play alone</source>
        <translation>Dejar que los invitados jueguen solos</translation>
    </message>
    <message>
        <source>Guests can practise on their own phones with the packs that you turn on, and will see the answers.</source>
        <translation>Los invitados pueden practicar en su móvil con los paquetes que actives, y verán las respuestas.</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Listo</translation>
    </message>
</context>
<context>
    <name>PreviewTable</name>
    <message>
        <source>Column %1: %2</source>
        <translation>Columna %1: %2</translation>
    </message>
</context>
<context>
    <name>PrintSheet</name>
    <message>
        <source>Cards</source>
        <translation>Cartas</translation>
    </message>
    <message>
        <source>Word list</source>
        <translation>Lista de palabras</translation>
    </message>
    <message>
        <source>Quiz</source>
        <translation>Quiz</translation>
    </message>
    <message>
        <source>Cards to cut out. Print on both sides, and the backs line up.</source>
        <translation>Cartas para recortar. Imprime a doble cara y los dorsos coinciden.</translation>
    </message>
    <message>
        <source>Both sides of each pair. Fold it down the middle to test yourself.</source>
        <translation>Las dos caras de cada pareja. Dobla la hoja por la mitad para repasar.</translation>
    </message>
    <message>
        <source>Questions to answer with a pen. The answers are on a page of their own.</source>
        <translation>Preguntas para responder con bolígrafo. Las respuestas van en otra página.</translation>
    </message>
    <message>
        <source>US Letter</source>
        <translation>Carta (EE. UU.)</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Save as PDF</source>
        <translation>Guardar como PDF</translation>
    </message>
</context>
<context>
    <name>ProfileChip</name>
    <message>
        <source>Playing as %1</source>
        <translation>Juegas como %1</translation>
    </message>
    <message>
        <source>Choose a name</source>
        <translation>Elige un nombre</translation>
    </message>
</context>
<context>
    <name>ProfileSheet</name>
    <message>
        <source>Edit player</source>
        <translation>Editar perfil</translation>
    </message>
    <message>
        <source>Choose a name</source>
        <translation>Elige un nombre</translation>
    </message>
    <message>
        <source>I am %1</source>
        <translation>Soy %1</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Guardar</translation>
    </message>
    <message>
        <source>Keep my games and levels</source>
        <translation>Conservar mis partidas y niveles</translation>
    </message>
    <message>
        <source>Everything that you played as Guest</source>
        <translation>Todo lo jugado como Invitado</translation>
    </message>
    <message>
        <source>A young player</source>
        <translation>Para peques</translation>
    </message>
    <message>
        <source>No clocks, picture answers, and everything read aloud</source>
        <translation>Sin relojes, respuestas con imágenes y todo leído en voz alta</translation>
    </message>
    <message>
        <source>Set up as a young player</source>
        <translation>Preparar para un peque</translation>
    </message>
    <message>
        <source>No clocks, and picture answers. This device has no voice, so someone must read the words.</source>
        <translation>Sin relojes y con respuestas en imágenes. Este dispositivo no tiene voz, así que alguien tendrá que leer.</translation>
    </message>
</context>
<context>
    <name>ProgressPage</name>
    <message>
        <source>Progress of %1</source>
        <translation>Progreso de %1</translation>
    </message>
    <message>
        <source>Progress is counted from quizzes and races. None has this label yet.</source>
        <translation>El progreso sale de los quiz y las carreras. Ninguno tiene aún esta etiqueta.</translation>
    </message>
    <message>
        <source>How much each player got right. The same name counts as the same player.</source>
        <translation>Cuánto ha acertado cada uno. Los jugadores se reconocen por su nombre.</translation>
    </message>
    <message>
        <source>d MMM</source>
        <translation>d MMM</translation>
    </message>
    <message>
        <source>%1 of %2 right</source>
        <translation>%1 de %2 bien</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1 %</translation>
    </message>
    <message>
        <source>Needs help with: %1</source>
        <translation>Necesita ayuda con: %1</translation>
    </message>
</context>
<context>
    <name>QrCode</name>
    <message>
        <source>QR code of the room’s link</source>
        <translation>Código QR del enlace de la sala</translation>
    </message>
</context>
<context>
    <name>QuestButton</name>
    <message>
        <source>finished</source>
        <translation>terminada</translation>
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
        <translation>Título</translation>
    </message>
    <message>
        <source>Comes after</source>
        <translation>Va después de</translation>
    </message>
    <message>
        <source>Locked for some players</source>
        <translation>No es para todos</translation>
    </message>
    <message>
        <source>Background sound</source>
        <translation>Sonido de fondo</translation>
    </message>
    <message>
        <source>Sound when a choice is made</source>
        <translation>Sonido al elegir</translation>
    </message>
</context>
<context>
    <name>QuestInfo</name>
    <message>
        <source>Quest</source>
        <translation>Aventura</translation>
    </message>
    <message>
        <source>Choose well, and come home a legend</source>
        <translation>Elige bien y vuelve a casa como una leyenda</translation>
    </message>
    <message>
        <source>Wandering bot</source>
        <translation>Bot errante</translation>
    </message>
    <message>
        <source>Pick an open quest on the map, read the scene, and choose what to do. Each quest can be played once, and a choice cannot be taken back.</source>
        <translation>Elige una misión disponible en el mapa, lee la escena y decide qué hacer. Cada misión se juega una sola vez, y no hay vuelta atrás.</translation>
    </message>
    <message>
        <source>Choices change your stats, and what you carry. Some are locked until you have the right class, item or stat. Those with dice show your chance.</source>
        <translation>Lo que eliges cambia tus atributos y lo que llevas. Algunas opciones requieren cierta clase, objeto o atributo. Las que llevan dados muestran tu probabilidad de éxito.</translation>
    </message>
    <message>
        <source>The story ends when no quest is left, or sooner if your luck runs out. Your stats, deeds and ending make your score. Play again to find the other endings.</source>
        <translation>La historia acaba cuando no quedan misiones, o antes si te abandona la suerte. Tus atributos, tus hazañas y el final dan tu puntuación. Juega otra vez para descubrir los demás finales.</translation>
    </message>
    <message>
        <source>On your own</source>
        <translation>A solas</translation>
    </message>
    <message>
        <source>Quest for the room</source>
        <translation>Aventura para toda la sala</translation>
    </message>
    <message>
        <source>Class</source>
        <translation>Clase</translation>
    </message>
</context>
<context>
    <name>QuestOverview</name>
    <message>
        <source>Details</source>
        <translation>Detalles</translation>
    </message>
    <message>
        <source>Title, cover and map</source>
        <translation>Título, portada y mapa</translation>
    </message>
    <message>
        <source>Quests</source>
        <translation>Misiones</translation>
    </message>
    <message>
        <source>Add a quest</source>
        <translation>Añadir misión</translation>
    </message>
    <message>
        <source>Endings: the story uses the first that fits</source>
        <translation>Finales: se cuenta el primero que encaje</translation>
    </message>
    <message>
        <source>Add an ending</source>
        <translation>Añadir final</translation>
    </message>
    <message>
        <source>Stats</source>
        <translation>Atributos</translation>
    </message>
    <message>
        <source>Add a stat</source>
        <translation>Añadir atributo</translation>
    </message>
    <message>
        <source>Classes</source>
        <translation>Clases</translation>
    </message>
    <message>
        <source>Add a class</source>
        <translation>Añadir clase</translation>
    </message>
    <message>
        <source>Items</source>
        <translation>Objetos</translation>
    </message>
    <message>
        <source>Add an item</source>
        <translation>Añadir objeto</translation>
    </message>
    <message>
        <source>Deeds</source>
        <translation>Hazañas</translation>
    </message>
    <message>
        <source>Add a deed</source>
        <translation>Añadir hazaña</translation>
    </message>
    <message>
        <source>Press a scene to write it. Each choice can lead to a new scene, or back to an old one.</source>
        <translation>Pulsa una escena para escribirla. Cada opción puede llevar a una escena nueva o volver a una anterior.</translation>
    </message>
    <message>
        <source>Make it an adventure</source>
        <translation>Convertirla en aventura</translation>
    </message>
    <message>
        <source>Add stats, items or more quests</source>
        <translation>Atributos, objetos o más misiones</translation>
    </message>
</context>
<context>
    <name>QuestPage</name>
    <message>
        <source>score</source>
        <translation>puntos</translation>
    </message>
    <message>
        <source>Try it</source>
        <translation>Probar</translation>
    </message>
    <message>
        <source>endings</source>
        <translation>finales</translation>
    </message>
    <message>
        <source>Your fate</source>
        <translation>Tu destino</translation>
    </message>
    <message>
        <source>Where to next?</source>
        <translation>¿Adónde vamos ahora?</translation>
    </message>
</context>
<context>
    <name>QuestionCard</name>
    <message>
        <source>Picture</source>
        <translation>Imagen</translation>
    </message>
    <message>
        <source>Listen</source>
        <translation>Escucha</translation>
    </message>
</context>
<context>
    <name>QuestionForm</name>
    <message>
        <source>Question</source>
        <translation>Pregunta</translation>
    </message>
    <message>
        <source>Choices</source>
        <translation>Opciones</translation>
    </message>
    <message>
        <source>True or false</source>
        <translation>Verdadero o falso</translation>
    </message>
    <message>
        <source>Type it</source>
        <translation>Escribirla</translation>
    </message>
    <message>
        <source>A number</source>
        <translation>Un número</translation>
    </message>
    <message>
        <source>Put in order</source>
        <translation>Ordenar</translation>
    </message>
    <message>
        <source>Answers that count, one to a line</source>
        <translation>Respuestas válidas, una por línea</translation>
    </message>
    <message>
        <source>In the right order, one to a line</source>
        <translation>En el orden correcto, uno por línea</translation>
    </message>
    <message>
        <source>The right answer</source>
        <translation>La respuesta correcta</translation>
    </message>
    <message>
        <source>True</source>
        <translation>Verdadero</translation>
    </message>
    <message>
        <source>False</source>
        <translation>Falso</translation>
    </message>
    <message>
        <source>Give or take</source>
        <translation>Margen</translation>
    </message>
    <message>
        <source>The nearest number wins.</source>
        <translation>Gana el número más cercano.</translation>
    </message>
    <message>
        <source>See it as a player</source>
        <translation>Verla como jugador</translation>
    </message>
    <message>
        <source>An explanation, shown with the answer</source>
        <translation>Una explicación, que sale con la respuesta</translation>
    </message>
    <message>
        <source>Picture</source>
        <translation>Imagen</translation>
    </message>
    <message>
        <source>Sound</source>
        <translation>Sonido</translation>
    </message>
    <message>
        <source>Seconds for this question</source>
        <translation>Segundos para esta pregunta</translation>
    </message>
    <message>
        <source>As for the others</source>
        <translation>Como las demás</translation>
    </message>
</context>
<context>
    <name>QuestionOverview</name>
    <message>
        <source>Add a question</source>
        <translation>Añadir una pregunta</translation>
    </message>
    <message>
        <source>Add from a file</source>
        <translation>Desde un archivo</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>Detalles</translation>
    </message>
    <message>
        <source>Move question %1 up</source>
        <translation>Subir la pregunta %1</translation>
    </message>
    <message>
        <source>Move question %1 down</source>
        <translation>Bajar la pregunta %1</translation>
    </message>
    <message>
        <source>Write your first question, or drop a spreadsheet of questions here.</source>
        <translation>Escribe tu primera pregunta o suelta aquí una hoja con preguntas.</translation>
    </message>
    <message>
        <source>Paste a list</source>
        <translation>Pegar una lista</translation>
    </message>
</context>
<context>
    <name>QuizChoice</name>
    <message>
        <source>Number %1</source>
        <translation>Número %1</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>Correcta</translation>
    </message>
    <message>
        <source>Chosen by %1</source>
        <translation>Elegida por %1</translation>
    </message>
</context>
<context>
    <name>QuizFooter</name>
    <message>
        <source>Right!</source>
        <translation>¡Correcto!</translation>
    </message>
    <message>
        <source>Right! +%1</source>
        <translation>¡Correcto! +%1</translation>
    </message>
    <message>
        <source>Not yet. It will come again.</source>
        <translation>Todavía no. Volverá a salir.</translation>
    </message>
    <message>
        <source>Not this time.</source>
        <translation>Esta vez no.</translation>
    </message>
    <message>
        <source>No answer.</source>
        <translation>Sin respuesta.</translation>
    </message>
    <message>
        <source>You can join in from the next question.</source>
        <translation>Entras en la próxima ronda.</translation>
    </message>
    <message>
        <source>%1 of %2 were right</source>
        <translation>Han acertado %1 de %2</translation>
    </message>
    <message>
        <source>%1 of %2 have answered</source>
        <translation>Han respondido %1 de %2</translation>
    </message>
    <message>
        <source>Waiting for the others…</source>
        <translation>Esperando a los demás…</translation>
    </message>
    <message>
        <source>Pass</source>
        <translation>Pasar</translation>
    </message>
    <message>
        <source>Send</source>
        <translation>Enviar</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Siguiente</translation>
    </message>
    <message>
        <source>Finish</source>
        <translation>Terminar</translation>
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
        <translation>Cualquier paquete, a solas o con toda la sala</translation>
    </message>
    <message>
        <source>For points</source>
        <translation>Por puntos</translation>
    </message>
    <message>
        <source>Practise</source>
        <translation>Practicar</translation>
    </message>
    <message>
        <source>Quiz for the room</source>
        <translation>Quiz para todos</translation>
    </message>
    <message>
        <source>You get one try at each question. A right answer scores 500, and up to 500 more for speed.</source>
        <translation>Tienes un intento por pregunta. Un acierto da 500 puntos, y hasta 500 más por rapidez.</translation>
    </message>
    <message>
        <source>When you type, spelling counts. Capitals do not, and accents count only where they make another word.</source>
        <translation>Al escribir cuenta la ortografía. Las mayúsculas no, y las tildes solo cuando forman otra palabra.</translation>
    </message>
    <message>
        <source>When you practise, there is no clock. What you miss comes back until you know it, and comes first next time.</source>
        <translation>Al practicar no hay reloj. Lo que fallas vuelve hasta que te lo sabes, y sale primero la próxima vez.</translation>
    </message>
    <message numerus="yes">
        <source>%n question(s)</source>
        <translation>
            <numerusform>%n pregunta</numerusform>
            <numerusform>%n preguntas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n to type</source>
        <translation>
            <numerusform>%n para escribir</numerusform>
            <numerusform>%n para escribir</numerusform>
        </translation>
    </message>
    <message>
        <source>Questions</source>
        <translation>Preguntas</translation>
    </message>
    <message>
        <source>Type the answers</source>
        <translation>Escribir las respuestas</translation>
    </message>
    <message>
        <source>Points for speed</source>
        <translation>Puntos por rapidez</translation>
    </message>
    <message>
        <source>Seconds for each question</source>
        <translation>Segundos por pregunta</translation>
    </message>
    <message>
        <source>No clock</source>
        <translation>Sin reloj</translation>
    </message>
    <message>
        <source>What is shown</source>
        <translation>Qué se muestra</translation>
    </message>
    <message>
        <source>Picture or first word</source>
        <translation>Imagen o primera palabra</translation>
    </message>
    <message>
        <source>The other side</source>
        <translation>El otro lado</translation>
    </message>
    <message>
        <source>A mix</source>
        <translation>Una mezcla</translation>
    </message>
    <message>
        <source>Order</source>
        <translation>Orden</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>Automático</translation>
    </message>
    <message>
        <source>As written</source>
        <translation>Como está escrito</translation>
    </message>
    <message>
        <source>Shuffled</source>
        <translation>Al azar</translation>
    </message>
    <message>
        <source>Forgive spelling</source>
        <translation>Flexible</translation>
    </message>
    <message>
        <source>Accents count</source>
        <translation>Las tildes cuentan</translation>
    </message>
</context>
<context>
    <name>QuizLobby</name>
    <message>
        <source>With the room</source>
        <translation>Con todos</translation>
    </message>
    <message>
        <source>You know %1 of %2.</source>
        <translation>Te sabes %1 de %2.</translation>
    </message>
    <message>
        <source>To try again: %1.</source>
        <translation>Para repasar: %1.</translation>
    </message>
    <message>
        <source>Flip cards</source>
        <translation>Tarjetas</translation>
    </message>
    <message numerus="yes">
        <source>%n question(s)</source>
        <translation>
            <numerusform>%n pregunta</numerusform>
            <numerusform>%n preguntas</numerusform>
        </translation>
    </message>
    <message>
        <source>Fewer questions</source>
        <translation>Menos preguntas</translation>
    </message>
    <message>
        <source>More questions</source>
        <translation>Más preguntas</translation>
    </message>
</context>
<context>
    <name>QuizOptions</name>
    <message>
        <source>What is shown</source>
        <translation>Qué se muestra</translation>
    </message>
    <message>
        <source>Picture or first word</source>
        <translation>Imagen o primera palabra</translation>
    </message>
    <message>
        <source>The other side</source>
        <translation>El otro lado</translation>
    </message>
    <message>
        <source>A mix</source>
        <translation>Una mezcla</translation>
    </message>
    <message>
        <source>Type the answers</source>
        <translation>Escribir las respuestas</translation>
    </message>
    <message>
        <source>Time for each question</source>
        <translation>Tiempo por pregunta</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 s</translation>
    </message>
    <message>
        <source>No clock</source>
        <translation>Sin reloj</translation>
    </message>
    <message>
        <source>Points for speed</source>
        <translation>Puntos por rapidez</translation>
    </message>
    <message>
        <source>Shuffle the questions</source>
        <translation>Mezclar las preguntas</translation>
    </message>
    <message>
        <source>Forgive spelling</source>
        <translation>Flexible</translation>
    </message>
    <message>
        <source>Small mistakes count as right. The score does not go in the top 10.</source>
        <translation>Un «casi» vale como acierto. No clasifica.</translation>
    </message>
    <message>
        <source>Accents count</source>
        <translation>Las tildes cuentan</translation>
    </message>
    <message>
        <source>“ecole” is then wrong for “école”</source>
        <translation>«arbol» por «árbol» es un fallo</translation>
    </message>
</context>
<context>
    <name>QuizPage</name>
    <message>
        <source>That’s all of them!</source>
        <translation>¡Ya están todas!</translation>
    </message>
    <message>
        <source>Every one right!</source>
        <translation>¡Todas correctas!</translation>
    </message>
    <message>
        <source>%1 of %2 right</source>
        <translation>%1 de %2 bien</translation>
    </message>
    <message>
        <source>Right first time</source>
        <translation>A la primera</translation>
    </message>
    <message>
        <source>You know</source>
        <translation>Te sabes</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Puntos</translation>
    </message>
    <message>
        <source>Practise more</source>
        <translation>Seguir practicando</translation>
    </message>
    <message>
        <source>Play again</source>
        <translation>Otra vez</translation>
    </message>
    <message>
        <source>Question %1 of %2</source>
        <translation>Pregunta %1 de %2</translation>
    </message>
    <message>
        <source>Place %1</source>
        <translation>Puesto %1</translation>
    </message>
    <message>
        <source>Right!</source>
        <translation>¡Correcto!</translation>
    </message>
    <message>
        <source>Not this time.</source>
        <translation>Esta vez no.</translation>
    </message>
</context>
<context>
    <name>QuizRoomInfo</name>
    <message>
        <source>Quiz for the room</source>
        <translation>Quiz para todos</translation>
    </message>
    <message>
        <source>Up to 250 players answer on their phones</source>
        <translation>Hasta 250 jugadores responden en su móvil</translation>
    </message>
    <message>
        <source>End the quiz now</source>
        <translation>Terminar el quiz ya</translation>
    </message>
    <message>
        <source>End the quiz with the scores as they stand?</source>
        <translation>¿Terminar el quiz con los puntos que hay?</translation>
    </message>
    <message>
        <source>You get one try at each question. A right answer scores 500, and up to 500 more for speed.</source>
        <translation>Tienes un intento por pregunta. Un acierto da 500 puntos, y hasta 500 más por rapidez.</translation>
    </message>
    <message>
        <source>When you type, spelling counts. Capitals do not, and accents count only where they make another word.</source>
        <translation>Al escribir cuenta la ortografía. Las mayúsculas no, y las tildes solo cuando forman otra palabra.</translation>
    </message>
    <message>
        <source>Anyone who comes late joins at the next round.</source>
        <translation>Quien llega tarde entra en la ronda siguiente.</translation>
    </message>
</context>
<context>
    <name>RaceAnswer</name>
    <message>
        <source>Guess</source>
        <translation>Probar</translation>
    </message>
</context>
<context>
    <name>RaceInfo</name>
    <message>
        <source>Chin race</source>
        <translation>Carrera de barbillas</translation>
    </message>
    <message>
        <source>Everyone gets the same chin, and one try. The picture widens as the clock runs.</source>
        <translation>Todos ven la misma barbilla y tienen un intento. La imagen se amplía con el tiempo.</translation>
    </message>
    <message>
        <source>A right answer scores 500, and up to 500 more for speed. A near miss in the spelling counts as right.</source>
        <translation>Un acierto vale 500 puntos, y hasta 500 más por rapidez. Una pequeña falta de ortografía cuenta como acierto.</translation>
    </message>
    <message>
        <source>Anyone who comes late joins at the next round.</source>
        <translation>Quien llega tarde entra en la ronda siguiente.</translation>
    </message>
    <message>
        <source>End the race now</source>
        <translation>Terminar la carrera ya</translation>
    </message>
    <message>
        <source>End the race with the scores as they stand?</source>
        <translation>¿Terminar la carrera con los puntos actuales?</translation>
    </message>
    <message>
        <source>Up to 250 players, and one chin at a time</source>
        <translation>Hasta 250 personas, y una barbilla cada vez</translation>
    </message>
</context>
<context>
    <name>RaceLobby</name>
    <message>
        <source>Rounds: %1</source>
        <translation>Rondas: %1</translation>
    </message>
    <message>
        <source>Fewer rounds</source>
        <translation>Menos rondas</translation>
    </message>
    <message>
        <source>More rounds</source>
        <translation>Más rondas</translation>
    </message>
    <message>
        <source>Time for each chin</source>
        <translation>Tiempo por barbilla</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 s</translation>
    </message>
    <message>
        <source>Multiple choice</source>
        <translation>Con opciones</translation>
    </message>
    <message>
        <source>Four names to pick from</source>
        <translation>Cuatro nombres para elegir</translation>
    </message>
</context>
<context>
    <name>RacePage</name>
    <message>
        <source>Round %1 of %2</source>
        <translation>Ronda %1 de %2</translation>
    </message>
    <message>
        <source>%1 of %2 have answered</source>
        <translation>Han respondido %1 de %2</translation>
    </message>
    <message>
        <source>You can join in from the next question.</source>
        <translation>Entras en la próxima ronda.</translation>
    </message>
    <message>
        <source>Your answer: %1</source>
        <translation>Tu respuesta: %1</translation>
    </message>
    <message>
        <source>Waiting for the others…</source>
        <translation>Esperando a los demás…</translation>
    </message>
</context>
<context>
    <name>RaceResults</name>
    <message>
        <source>Most missed</source>
        <translation>Los más fallados</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 de %2</translation>
    </message>
    <message>
        <source>%1 of %2 right</source>
        <translation>%1 de %2 bien</translation>
    </message>
    <message>
        <source>Race again</source>
        <translation>Otra carrera</translation>
    </message>
    <message>
        <source>Place %1</source>
        <translation>Puesto %1</translation>
    </message>
</context>
<context>
    <name>RaceStandings</name>
    <message>
        <source>Right! +%1</source>
        <translation>¡Correcto! +%1</translation>
    </message>
    <message>
        <source>Not this time. It was:</source>
        <translation>Esta vez no. Era:</translation>
    </message>
    <message>
        <source>Time’s up! It was:</source>
        <translation>¡Tiempo! Era:</translation>
    </message>
    <message>
        <source>Place %1</source>
        <translation>Puesto %1</translation>
    </message>
    <message>
        <source>%1 of %2 were right</source>
        <translation>Han acertado %1 de %2</translation>
    </message>
    <message>
        <source>Your answer: %1</source>
        <translation>Tu respuesta: %1</translation>
    </message>
</context>
<context>
    <name>RankLine</name>
    <message>
        <source>Place %1</source>
        <translation>Puesto %1</translation>
    </message>
</context>
<context>
    <name>RecoverySheet</name>
    <message>
        <source>Carry on with the party?</source>
        <translation>¿Seguir con la fiesta?</translation>
    </message>
    <message>
        <source>Parlour was closed in the middle of it. The phones will come back by themselves. If you end it, the results so far are kept.</source>
        <translation>Parlour se cerró a mitad de la fiesta. Los móviles volverán solos. Si la terminas, se guardan los resultados hasta ahora.</translation>
    </message>
    <message>
        <source>End it</source>
        <translation>Terminar</translation>
    </message>
    <message>
        <source>Carry on</source>
        <translation>Seguir</translation>
    </message>
</context>
<context>
    <name>RemoteSheet</name>
    <message>
        <source>Remote control</source>
        <translation>Mando a distancia</translation>
    </message>
    <message>
        <source>QR code for the remote control</source>
        <translation>Código QR del mando</translation>
    </message>
    <message>
        <source>Scan it with your own phone. It works once.</source>
        <translation>Escanéalo con tu propio móvil. Solo vale una vez.</translation>
    </message>
    <message>
        <source>A phone is the remote control now. If it is not yours, show a new code: that cuts it off.</source>
        <translation>Un móvil es ahora el mando. Si no es el tuyo, muestra un código nuevo: así se desconecta.</translation>
    </message>
    <message>
        <source>Run the game from your phone, with the answers and the names. The first phone to scan the code gets it, so have yours ready.</source>
        <translation>Dirige la partida desde tu móvil, con las respuestas y los nombres. Se lo lleva el primer móvil que escanee el código, así que ten el tuyo a mano.</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Show the code</source>
        <translation>Mostrar el código</translation>
    </message>
</context>
<context>
    <name>ReplayBar</name>
    <message>
        <source>First step</source>
        <translation>Primer paso</translation>
    </message>
    <message>
        <source>Previous step</source>
        <translation>Paso anterior</translation>
    </message>
    <message>
        <source>Step %1 of %2</source>
        <translation>Paso %1 de %2</translation>
    </message>
    <message>
        <source>Next step</source>
        <translation>Paso siguiente</translation>
    </message>
    <message>
        <source>Last step</source>
        <translation>Último paso</translation>
    </message>
</context>
<context>
    <name>ResultForm</name>
    <message>
        <source>What happens</source>
        <translation>Qué ocurre</translation>
    </message>
    <message>
        <source>Changes</source>
        <translation>Cambia</translation>
    </message>
    <message>
        <source>Gains</source>
        <translation>Gana</translation>
    </message>
    <message>
        <source>Loses</source>
        <translation>Pierde</translation>
    </message>
    <message>
        <source>Counts as</source>
        <translation>Cuenta como</translation>
    </message>
    <message>
        <source>Leads on to</source>
        <translation>Lleva a</translation>
    </message>
    <message>
        <source>A new scene</source>
        <translation>Una escena nueva</translation>
    </message>
</context>
<context>
    <name>ResultLine</name>
    <message>
        <source>Won</source>
        <translation>Ganada</translation>
    </message>
    <message>
        <source>Drawn</source>
        <translation>Empate</translation>
    </message>
    <message>
        <source>%1 of %2 right</source>
        <translation>%1 de %2 bien</translation>
    </message>
    <message>
        <source>%1 points</source>
        <translation>%1 puntos</translation>
    </message>
</context>
<context>
    <name>ResultNotes</name>
    <message>
        <source>gained</source>
        <translation>ganas</translation>
    </message>
    <message>
        <source>used</source>
        <translation>usas</translation>
    </message>
</context>
<context>
    <name>ResultsPage</name>
    <message>
        <source>Results</source>
        <translation>Resultados</translation>
    </message>
    <message>
        <source>Delete these results</source>
        <translation>Eliminar estos resultados</translation>
    </message>
    <message>
        <source>Delete these results, with everyone’s names and answers?</source>
        <translation>¿Eliminar estos resultados, con los nombres y las respuestas de todos?</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Eliminar</translation>
    </message>
    <message>
        <source>Replay</source>
        <translation>Repetición</translation>
    </message>
    <message>
        <source>Save as CSV</source>
        <translation>Guardar como CSV</translation>
    </message>
    <message>
        <source>Add a label</source>
        <translation>Poner una etiqueta</translation>
    </message>
    <message>
        <source>Label: %1</source>
        <translation>Etiqueta: %1</translation>
    </message>
    <message>
        <source>d MMM yyyy, HH:mm</source>
        <translation>d MMM yyyy, HH:mm</translation>
    </message>
    <message>
        <source>Hardest first</source>
        <translation>Las más difíciles primero</translation>
    </message>
    <message>
        <source>Players</source>
        <translation>Jugadores</translation>
    </message>
    <message>
        <source>%1 right · %2 wrong · %3 no answer</source>
        <translation>Bien: %1 · Mal: %2 · Sin respuesta: %3</translation>
    </message>
    <message>
        <source>Play the missed ones again</source>
        <translation>Repetir las falladas</translation>
    </message>
</context>
<context>
    <name>RoomActions</name>
    <message>
        <source>Another game</source>
        <translation>Otro juego</translation>
    </message>
    <message>
        <source>Fill with bots</source>
        <translation>Llenar con bots</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Empezar</translation>
    </message>
    <message>
        <source>Ready</source>
        <translation>¡Vamos!</translation>
    </message>
    <message>
        <source>To the game</source>
        <translation>A la partida</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>Resultados</translation>
    </message>
    <message>
        <source>Start now</source>
        <translation>Empezar ya</translation>
    </message>
</context>
<context>
    <name>RoomFrame</name>
    <message>
        <source>You are watching.</source>
        <translation>Estás mirando.</translation>
    </message>
    <message>
        <source>The game is going on without you.</source>
        <translation>La partida sigue sin ti.</translation>
    </message>
    <message>
        <source>This game is full, so you are watching.</source>
        <translation>La partida está llena, así que estás mirando.</translation>
    </message>
    <message>
        <source>You are watching. You play in the next game.</source>
        <translation>Estás mirando. Juegas en la próxima partida.</translation>
    </message>
    <message>
        <source>Playing on without %1.</source>
        <translation>La partida sigue sin %1.</translation>
    </message>
    <message>
        <source>Join in again</source>
        <translation>Volver a la partida</translation>
    </message>
    <message>
        <source>Paused by the host.</source>
        <translation>El anfitrión ha puesto la pausa.</translation>
    </message>
</context>
<context>
    <name>RoomOptions</name>
    <message numerus="yes">
        <source>%n team(s)</source>
        <translation>
            <numerusform>%n equipo</numerusform>
            <numerusform>%n equipos</numerusform>
        </translation>
    </message>
    <message>
        <source>No teams</source>
        <translation>Sin equipos</translation>
    </message>
    <message>
        <source>Fewer teams</source>
        <translation>Menos equipos</translation>
    </message>
    <message>
        <source>More teams</source>
        <translation>Más equipos</translation>
    </message>
    <message>
        <source>Share them out evenly</source>
        <translation>Repartir por igual</translation>
    </message>
    <message>
        <source>Players pick</source>
        <translation>Eligen los jugadores</translation>
    </message>
    <message>
        <source>I arrange them</source>
        <translation>Los formo yo</translation>
    </message>
    <message>
        <source>Press a name to move someone. A team scores the average of its players, so a small one can win.</source>
        <translation>Pulsa un nombre para mover a alguien. Un equipo puntúa la media de sus jugadores, así que uno pequeño puede ganar.</translation>
    </message>
    <message>
        <source>Players type names</source>
        <translation>Los jugadores escriben su nombre</translation>
    </message>
    <message>
        <source>I approve each name</source>
        <translation>Yo acepto cada nombre</translation>
    </message>
    <message>
        <source>Made-up names</source>
        <translation>Nombres inventados</translation>
    </message>
    <message>
        <source>Whoever joins from now on gets a name such as Plucky Otter, and types nothing.</source>
        <translation>Quien entre a partir de ahora recibe un nombre inventado y no escribe nada.</translation>
    </message>
    <message>
        <source>Whoever joins from now on plays under a made-up name until you have approved theirs.</source>
        <translation>Quien entre a partir de ahora juega con un nombre inventado hasta que aceptes el suyo.</translation>
    </message>
    <message>
        <source>Lock the room</source>
        <translation>Bloquear la sala</translation>
    </message>
    <message>
        <source>Word filter</source>
        <translation>Filtro de palabras</translation>
    </message>
    <message>
        <source>Guests may chat</source>
        <translation>Chat para invitados</translation>
    </message>
    <message>
        <source>Clear the chat</source>
        <translation>Borrar el chat</translation>
    </message>
    <message numerus="yes">
        <source>Guests may play alone: %n pack(s)</source>
        <translation>
            <numerusform>Los invitados pueden jugar solos: %n paquete</numerusform>
            <numerusform>Los invitados pueden jugar solos: %n paquetes</numerusform>
        </translation>
    </message>
    <message>
        <source>Let guests play alone</source>
        <translation>Dejar que los invitados jueguen solos</translation>
    </message>
</context>
<context>
    <name>RoomPage</name>
    <message>
        <source>A game is under way.</source>
        <translation>Hay una partida en curso.</translation>
    </message>
    <message numerus="yes">
        <source>Waiting for %n more player(s)…</source>
        <translation>
            <numerusform>Falta %n persona…</numerusform>
            <numerusform>Faltan %n personas…</numerusform>
        </translation>
    </message>
    <message>
        <source>Play again when you are ready.</source>
        <translation>Juega otra vez cuando quieras.</translation>
    </message>
    <message>
        <source>Waiting for the players to be ready…</source>
        <translation>Esperando a que todos estén a punto…</translation>
    </message>
    <message>
        <source>Give up my seat</source>
        <translation>Ceder mi asiento</translation>
    </message>
    <message>
        <source>Stop waiting for a seat</source>
        <translation>Dejar de esperar asiento</translation>
    </message>
    <message>
        <source>Ask for a seat</source>
        <translation>Pedir asiento</translation>
    </message>
    <message>
        <source>Nobody has joined yet.</source>
        <translation>Aún no se ha unido nadie.</translation>
    </message>
    <message numerus="yes">
        <source>%n player(s) so far</source>
        <translation>
            <numerusform>%n persona por ahora</numerusform>
            <numerusform>%n personas por ahora</numerusform>
        </translation>
    </message>
    <message>
        <source>Big screen</source>
        <translation>Pantalla grande</translation>
    </message>
    <message>
        <source>Leave the big screen</source>
        <translation>Salir de la pantalla grande</translation>
    </message>
    <message>
        <source>Start now, or wait for more players.</source>
        <translation>Empieza ya o espera a más jugadores.</translation>
    </message>
    <message>
        <source>Waiting for the host to start…</source>
        <translation>Esperando a que empiece…</translation>
    </message>
    <message>
        <source>Teams and options</source>
        <translation>Equipos y opciones</translation>
    </message>
    <message>
        <source>Room options</source>
        <translation>Opciones de la sala</translation>
    </message>
</context>
<context>
    <name>RoomResults</name>
    <message>
        <source>Back to the room</source>
        <translation>Volver a la sala</translation>
    </message>
    <message>
        <source>Play again</source>
        <translation>Otra vez</translation>
    </message>
    <message>
        <source>All results</source>
        <translation>Todos los resultados</translation>
    </message>
</context>
<context>
    <name>RoomSheets</name>
    <message>
        <source>Close</source>
        <translation>Cerrar</translation>
    </message>
    <message>
        <source>The game goes on</source>
        <translation>La partida sigue</translation>
    </message>
    <message>
        <source>Back to the game</source>
        <translation>Volver a la partida</translation>
    </message>
    <message>
        <source>Who is here</source>
        <translation>Quién está</translation>
    </message>
    <message>
        <source>How to play</source>
        <translation>Cómo se juega</translation>
    </message>
    <message>
        <source>Sound on</source>
        <translation>Con sonido</translation>
    </message>
    <message>
        <source>Sound off</source>
        <translation>Sin sonido</translation>
    </message>
    <message>
        <source>Leave</source>
        <translation>Salir</translation>
    </message>
    <message>
        <source>End the party?</source>
        <translation>¿Terminar la fiesta?</translation>
    </message>
    <message>
        <source>Leave?</source>
        <translation>¿Salir?</translation>
    </message>
    <message>
        <source>The room closes for everyone.</source>
        <translation>La sala se cerrará para todos.</translation>
    </message>
    <message>
        <source>The game is not over. If you leave now, you give it up.</source>
        <translation>La partida no ha terminado, así que la perderías.</translation>
    </message>
    <message>
        <source>Stay</source>
        <translation>Quedarme</translation>
    </message>
    <message>
        <source>End it</source>
        <translation>Terminar</translation>
    </message>
    <message>
        <source>A seat is free</source>
        <translation>Hay un asiento libre</translation>
    </message>
    <message>
        <source>You have waited longest. It is kept for you for %1 s.</source>
        <translation>Eres quien más ha esperado. Te lo guardamos %1 s.</translation>
    </message>
    <message>
        <source>Keep watching</source>
        <translation>Seguir mirando</translation>
    </message>
    <message>
        <source>Take the seat</source>
        <translation>Sentarme</translation>
    </message>
    <message>
        <source>You can come back the way you came in.</source>
        <translation>Puedes volver por donde entraste.</translation>
    </message>
    <message>
        <source>Choosing another game ends this one.</source>
        <translation>Si eliges otro juego, este termina.</translation>
    </message>
    <message>
        <source>Choose</source>
        <translation>Elegir</translation>
    </message>
    <message>
        <source>This shows how everyone did. Is the screen hidden from the room?</source>
        <translation>Aquí se ve cómo le ha ido a cada uno. ¿Está la pantalla oculta a la sala?</translation>
    </message>
    <message>
        <source>Show the results</source>
        <translation>Mostrar los resultados</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>En pausa</translation>
    </message>
    <message>
        <source>Remote control</source>
        <translation>Mando a distancia</translation>
    </message>
</context>
<context>
    <name>RpsInfo</name>
    <message>
        <source>Rock Paper Scissors</source>
        <translation>Piedra, papel o tijera</translation>
    </message>
    <message>
        <source>Outguess a friend or the bot</source>
        <translation>Adelántate a otra persona o al bot</translation>
    </message>
    <message>
        <source>Random bot</source>
        <translation>Bot al azar</translation>
    </message>
    <message>
        <source>Learning bot</source>
        <translation>Bot aprendiz</translation>
    </message>
    <message>
        <source>Single round</source>
        <translation>Una ronda</translation>
    </message>
    <message>
        <source>Best of 3</source>
        <translation>Mejor de 3</translation>
    </message>
    <message>
        <source>Best of 5</source>
        <translation>Mejor de 5</translation>
    </message>
    <message>
        <source>Both players throw in secret. Rock smashes scissors, scissors cut paper, and paper covers rock. A tie is played again.</source>
        <translation>Cada cual elige en secreto. La piedra rompe la tijera, la tijera corta el papel y el papel envuelve la piedra. Si hay empate, se repite.</translation>
    </message>
    <message>
        <source>Two on one screen: throw, then hand it over. At a keyboard you can both throw at once, with A, S and D for the left player, and J, K and L for the right.</source>
        <translation>Dos en una pantalla: elige y pásala. Con teclado se puede elegir a la vez: A, S y D para quien juega a la izquierda, y J, K y L para quien juega a la derecha.</translation>
    </message>
    <message>
        <source>The learning bot never sees the throw that you are making. It looks for habits in your past rounds, and remembers them through rematches.</source>
        <translation>El bot aprendiz nunca ve la jugada que estás haciendo. Busca costumbres en tus rondas anteriores y las recuerda en las revanchas.</translation>
    </message>
    <message>
        <source>Best of %1</source>
        <translation>Mejor de %1</translation>
    </message>
    <message>
        <source>Knock-out</source>
        <translation>Torneo</translation>
    </message>
</context>
<context>
    <name>RpsKnockoutInfo</name>
    <message>
        <source>Rock Paper Scissors knock-out</source>
        <translation>Torneo de piedra, papel o tijera</translation>
    </message>
    <message>
        <source>The whole room plays, until one is left</source>
        <translation>Juega toda la sala, hasta que quede uno</translation>
    </message>
    <message>
        <source>Everyone is paired with someone, and the winners go on to the next round. If the numbers are uneven, some start with no opponent.</source>
        <translation>Cada cual tiene un rival, y quien gana pasa a la siguiente ronda. Si las cuentas no salen, algunos empiezan sin rival.</translation>
    </message>
    <message>
        <source>You have 30 seconds for each move. Those who are out watch the final.</source>
        <translation>Tienes 30 segundos por jugada. Los eliminados ven la final.</translation>
    </message>
    <message>
        <source>Rock smashes scissors, scissors cut paper, and paper covers rock. A tie is thrown again.</source>
        <translation>La piedra rompe la tijera, la tijera corta el papel y el papel cubre la piedra. Si hay empate, se repite.</translation>
    </message>
</context>
<context>
    <name>RpsKnockoutPage</name>
    <message>
        <source>Rock, paper, scissors…</source>
        <translation>Piedra, papel, tijera…</translation>
    </message>
    <message>
        <source>Make your throw</source>
        <translation>Elige tu jugada</translation>
    </message>
    <message>
        <source>Waiting for a throw…</source>
        <translation>Esperando una jugada…</translation>
    </message>
</context>
<context>
    <name>RpsLobby</name>
    <message>
        <source>Play against</source>
        <translation>Jugar contra</translation>
    </message>
</context>
<context>
    <name>RpsPage</name>
    <message>
        <source>Scissors…</source>
        <translation>Tijera…</translation>
    </message>
    <message>
        <source>Paper…</source>
        <translation>Papel…</translation>
    </message>
    <message>
        <source>Rock…</source>
        <translation>Piedra…</translation>
    </message>
    <message numerus="yes">
        <source>First to %n win(s)</source>
        <translation>
            <numerusform>A %n victoria</numerusform>
            <numerusform>A %n victorias</numerusform>
        </translation>
    </message>
    <message>
        <source>Hand over to %1</source>
        <translation>Pásale el juego a %1</translation>
    </message>
    <message>
        <source>%1, throw in secret</source>
        <translation>%1, elige en secreto</translation>
    </message>
    <message>
        <source>Make your throw</source>
        <translation>Elige tu jugada</translation>
    </message>
    <message>
        <source>Rematch</source>
        <translation>Revancha</translation>
    </message>
    <message>
        <source>ready</source>
        <translation>ya eligió</translation>
    </message>
    <message>
        <source>keys %1</source>
        <translation>teclas %1</translation>
    </message>
    <message>
        <source>I’m ready</source>
        <translation>Ya estoy</translation>
    </message>
    <message>
        <source>ASD</source>
        <extracomment>Three keys in a row, for the left hand.</extracomment>
        <translation>ASD</translation>
    </message>
    <message>
        <source>Matches won: %1–%2</source>
        <translation>Partidas ganadas: %1–%2</translation>
    </message>
    <message>
        <source>You threw rock.</source>
        <translation>Has sacado piedra.</translation>
    </message>
    <message>
        <source>You threw paper.</source>
        <translation>Has sacado papel.</translation>
    </message>
    <message>
        <source>You threw scissors.</source>
        <translation>Has sacado tijera.</translation>
    </message>
</context>
<context>
    <name>SceneForm</name>
    <message>
        <source>Story</source>
        <translation>Historia</translation>
    </message>
    <message>
        <source>Picture</source>
        <translation>Imagen</translation>
    </message>
    <message>
        <source>Choices</source>
        <translation>Opciones</translation>
    </message>
    <message>
        <source>Add a choice</source>
        <translation>Añadir opción</translation>
    </message>
    <message>
        <source>The story ends here</source>
        <translation>La historia acaba aquí</translation>
    </message>
    <message>
        <source>What this ending is called</source>
        <translation>Cómo se llama este final</translation>
    </message>
    <message>
        <source>Counts as a defeat</source>
        <translation>Cuenta como derrota</translation>
    </message>
</context>
<context>
    <name>SceneMap</name>
    <message>
        <source>Ending: %1</source>
        <translation>Final: %1</translation>
    </message>
    <message>
        <source>Scene: %1</source>
        <translation>Escena: %1</translation>
    </message>
</context>
<context>
    <name>SceneView</name>
    <message>
        <source>Continue</source>
        <translation>Continuar</translation>
    </message>
    <message>
        <source>You have: %1</source>
        <translation>Tienes: %1</translation>
    </message>
</context>
<context>
    <name>ScoreNameSheet</name>
    <message>
        <source>The best today!</source>
        <translation>¡El récord de hoy!</translation>
    </message>
    <message>
        <source>Number %1 today!</source>
        <translation>¡Puesto %1 de hoy!</translation>
    </message>
    <message>
        <source>Type a name for the board, or keep this one.</source>
        <translation>Escribe un nombre para la tabla, o deja este.</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>Suggest another</source>
        <translation>Sugerir otro</translation>
    </message>
    <message>
        <source>No thanks</source>
        <translation>No, gracias</translation>
    </message>
    <message>
        <source>Put it on the board</source>
        <translation>Poner en la tabla</translation>
    </message>
    <message>
        <source>Type your initials for the board, or keep this name.</source>
        <translation>Escribe tus iniciales para la clasificación, o quédate con este nombre.</translation>
    </message>
    <message>
        <source>Initials</source>
        <translation>Iniciales</translation>
    </message>
</context>
<context>
    <name>ScorePlaces</name>
    <message>
        <source>Wins in this room</source>
        <translation>Victorias en esta sala</translation>
    </message>
    <message>
        <source>Today’s top 10</source>
        <translation>Top 10 de hoy</translation>
    </message>
    <message>
        <source>Top 10 by points</source>
        <translation>Top 10 por puntos</translation>
    </message>
    <message>
        <source>Top 10</source>
        <translation>Top 10</translation>
    </message>
    <message>
        <source>Only games with the usual options count for the top 10.</source>
        <translation>Solo las partidas con las opciones habituales cuentan para el top 10.</translation>
    </message>
    <message>
        <source>This was practice, so it does not count for the top 10.</source>
        <translation>Era una práctica, así que no cuenta para el top 10.</translation>
    </message>
</context>
<context>
    <name>ScoreSheet</name>
    <message>
        <source>Play again</source>
        <translation>Otra vez</translation>
    </message>
    <message>
        <source>New best score!</source>
        <translation>¡Récord de puntos!</translation>
    </message>
    <message>
        <source>New best time and score!</source>
        <translation>¡Récord de tiempo y de puntos!</translation>
    </message>
    <message>
        <source>New best time!</source>
        <translation>¡Récord de tiempo!</translation>
    </message>
    <message>
        <source>Ready for more: %1</source>
        <translation>Con ganas de más: %1</translation>
    </message>
    <message>
        <source>Save under my name</source>
        <translation>Guardar con mi nombre</translation>
    </message>
    <message>
        <source>Waiting for the others…</source>
        <translation>Esperando a los demás…</translation>
    </message>
    <message>
        <source>Rematch</source>
        <translation>Revancha</translation>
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
        <translation>Volver a la sala</translation>
    </message>
    <message>
        <source>Leaderboard</source>
        <translation>Clasificación</translation>
    </message>
    <message>
        <source>Stats</source>
        <translation>Estadísticas</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>Inicio</translation>
    </message>
    <message>
        <source>Someone has left, so a rematch needs another player.</source>
        <translation>Alguien se ha ido, así que falta una persona para la revancha.</translation>
    </message>
    <message>
        <source>Back to the editor</source>
        <translation>Volver al editor</translation>
    </message>
    <message>
        <source>Look at them again</source>
        <translation>Verlos otra vez</translation>
    </message>
    <message>
        <source>Let %1 play</source>
        <translation>Dejar jugar a %1</translation>
    </message>
</context>
<context>
    <name>ScoresPage</name>
    <message>
        <source>Scores</source>
        <translation>Puntuaciones</translation>
    </message>
    <message>
        <source>Remove this score of %1?</source>
        <translation>¿Quitar esta puntuación de %1?</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Quitar</translation>
    </message>
    <message>
        <source>Clear this board</source>
        <translation>Vaciar esta tabla</translation>
    </message>
    <message>
        <source>Remove every score from %1, for all time?</source>
        <translation>¿Quitar todas las puntuaciones de %1, de cualquier fecha?</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>Vaciar</translation>
    </message>
    <message>
        <source>Initials</source>
        <translation>Iniciales</translation>
    </message>
    <message>
        <source>Full names</source>
        <translation>Nombres completos</translation>
    </message>
    <message>
        <source>No scores</source>
        <translation>Sin puntuaciones</translation>
    </message>
    <message numerus="yes">
        <source>New names stay for %n day(s)</source>
        <translation>
            <numerusform>Los nombres nuevos duran %n día</numerusform>
            <numerusform>Los nombres nuevos duran %n días</numerusform>
        </translation>
    </message>
    <message>
        <source>Fewer days</source>
        <translation>Menos días</translation>
    </message>
    <message>
        <source>More days</source>
        <translation>Más días</translation>
    </message>
</context>
<context>
    <name>Seal</name>
    <message>
        <source>The Seal of Approval!</source>
        <translation>¡El Sello de Aprobación!</translation>
    </message>
    <message>
        <source>Go on</source>
        <translation>Seguir</translation>
    </message>
    <message>
        <source>Finish</source>
        <translation>Terminar</translation>
    </message>
    <message>
        <source>Well spotted!</source>
        <translation>¡Bien visto!</translation>
    </message>
    <message>
        <source>Twenty right in %1. Finish now, or go on through the whole pack: wrong guesses can no longer cost you the win.</source>
        <translation>Veinte aciertos en %1. Termina ahora o sigue con todo el paquete: los fallos ya no pueden quitarte la victoria.</translation>
    </message>
</context>
<context>
    <name>SeatPicker</name>
    <message>
        <source>Whoever joins</source>
        <translation>Quien entre</translation>
    </message>
    <message>
        <source>Player %1 (whoever joins)</source>
        <translation>Jugador %1 (quien entre)</translation>
    </message>
    <message>
        <source>Player %1 (on this screen)</source>
        <translation>Jugador %1 (en esta pantalla)</translation>
    </message>
    <message>
        <source>Previous choice for player %1</source>
        <translation>Opción anterior para jugador %1</translation>
    </message>
    <message>
        <source>Next choice for player %1</source>
        <translation>Opción siguiente para jugador %1</translation>
    </message>
    <message>
        <source>Add player</source>
        <translation>Añadir a alguien</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Quitar</translation>
    </message>
    <message>
        <source>Player %1</source>
        <translation>Jugador %1</translation>
    </message>
</context>
<context>
    <name>ServerPage</name>
    <message>
        <source>Your account</source>
        <translation>Tu cuenta</translation>
    </message>
    <message>
        <source>Sign in</source>
        <translation>Iniciar sesión</translation>
    </message>
    <message>
        <source>Server</source>
        <translation>Servidor</translation>
    </message>
    <message>
        <source>A server lets you play with people who are far away, and keeps your games for all your devices. Anyone can run one.</source>
        <translation>Un servidor te permite jugar con gente que está lejos y guarda tus partidas para todos tus dispositivos. Cualquiera puede tener uno.</translation>
    </message>
    <message>
        <source>Server’s address</source>
        <translation>Dirección del servidor</translation>
    </message>
    <message>
        <source>Connect</source>
        <translation>Conectar</translation>
    </message>
    <message>
        <source>Rooms need no account. With one, your games are kept, and count for the leaderboards.</source>
        <translation>Las salas no requieren cuenta. Si tienes una, tus partidas se guardan y cuentan para las clasificaciones.</translation>
    </message>
    <message>
        <source>Password</source>
        <translation>Contraseña</translation>
    </message>
    <message>
        <source>Make an account</source>
        <translation>Crear una cuenta</translation>
    </message>
    <message>
        <source>Signed in as %1. Other players see only this name:</source>
        <translation>Sesión iniciada como %1. Los demás solo ven este nombre:</translation>
    </message>
    <message>
        <source>Display name</source>
        <translation>Nombre visible</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Guardar</translation>
    </message>
    <message>
        <source>My stats</source>
        <translation>Mis estadísticas</translation>
    </message>
    <message>
        <source>Sign out</source>
        <translation>Cerrar sesión</translation>
    </message>
    <message>
        <source>Change password</source>
        <translation>Cambiar contraseña</translation>
    </message>
    <message>
        <source>Delete my account</source>
        <translation>Eliminar mi cuenta</translation>
    </message>
    <message>
        <source>Stop using this server</source>
        <translation>Dejar este servidor</translation>
    </message>
</context>
<context>
    <name>SettingsPage</name>
    <message>
        <source>Settings</source>
        <translation>Ajustes</translation>
    </message>
    <message>
        <source>The device’s language</source>
        <translation>Idioma del dispositivo</translation>
    </message>
    <message>
        <source>Previous language</source>
        <translation>Idioma anterior</translation>
    </message>
    <message>
        <source>Next language</source>
        <translation>Idioma siguiente</translation>
    </message>
    <message>
        <source>Mute</source>
        <translation>Silenciar</translation>
    </message>
    <message>
        <source>Full screen</source>
        <translation>Pantalla completa</translation>
    </message>
    <message>
        <source>Kiosk PIN</source>
        <translation>PIN del quiosco</translation>
    </message>
    <message>
        <source>About</source>
        <translation>Acerca de</translation>
    </message>
    <message>
        <source>For %1</source>
        <translation>Para %1</translation>
    </message>
    <message>
        <source>For everyone on this device</source>
        <translation>Para todos en este dispositivo</translation>
    </message>
    <message>
        <source>Grown-ups’ lock</source>
        <translation>Candado para adultos</translation>
    </message>
    <message>
        <source>For grown-ups</source>
        <translation>Para los adultos</translation>
    </message>
    <message>
        <source>Easier to see and play</source>
        <translation>Ver y jugar mejor</translation>
    </message>
</context>
<context>
    <name>SignInPage</name>
    <message>
        <source>Set off</source>
        <translation>En marcha</translation>
    </message>
    <message>
        <source>Your name</source>
        <translation>Tu nombre</translation>
    </message>
    <message>
        <source>Choose an avatar</source>
        <translation>Elige un avatar</translation>
    </message>
    <message>
        <source>Adventurer’s name</source>
        <translation>Nombre del personaje</translation>
    </message>
    <message>
        <source>Your class</source>
        <translation>Tu clase</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Quests: %1</source>
        <translation>Misiones: %1</translation>
    </message>
    <message>
        <source>Endings found: %1</source>
        <translation>Finales descubiertos: %1</translation>
    </message>
</context>
<context>
    <name>SignUpPage</name>
    <message>
        <source>Make an account</source>
        <translation>Crear una cuenta</translation>
    </message>
    <message>
        <source>Other players see your name, and never your email. Leave the name empty to be given one.</source>
        <translation>Los demás ven tu nombre, nunca tu correo. Si dejas el nombre vacío, te daremos uno.</translation>
    </message>
    <message>
        <source>Display name</source>
        <translation>Nombre visible</translation>
    </message>
    <message>
        <source>Password</source>
        <translation>Contraseña</translation>
    </message>
    <message>
        <source>Password again</source>
        <translation>Repite la contraseña</translation>
    </message>
    <message>
        <source>Sign up</source>
        <translation>Registrarme</translation>
    </message>
    <message>
        <source>The password needs at least 8 characters.</source>
        <translation>La contraseña necesita al menos 8 caracteres.</translation>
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
        <translation>fuera de juego</translation>
    </message>
</context>
<context>
    <name>SourceChoice</name>
    <message>
        <source>This device</source>
        <translation>Este dispositivo</translation>
    </message>
    <message>
        <source>On the server</source>
        <translation>En el servidor</translation>
    </message>
    <message>
        <source>Sign in</source>
        <translation>Iniciar sesión</translation>
    </message>
</context>
<context>
    <name>SpeechPage</name>
    <message>
        <source>Sound and languages</source>
        <translation>Sonido e idiomas</translation>
    </message>
    <message>
        <source>Languages</source>
        <translation>Idiomas</translation>
    </message>
    <message>
        <source>Each visit starts in</source>
        <translation>Cada visita empieza en</translation>
    </message>
</context>
<context>
    <name>StaffPage</name>
    <message>
        <source>Staff area</source>
        <translation>Zona del personal</translation>
    </message>
    <message>
        <source>Parlour %1</source>
        <translation>Parlour %1</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>Juegos</translation>
    </message>
    <message>
        <source>Which games, modes and packs are offered</source>
        <translation>Qué juegos, modos y paquetes se ofrecen</translation>
    </message>
    <message>
        <source>Look</source>
        <translation>Aspecto</translation>
    </message>
    <message>
        <source>Times</source>
        <translation>Horarios</translation>
    </message>
    <message>
        <source>Idle times and opening hours</source>
        <translation>Inactividad y horario de apertura</translation>
    </message>
    <message>
        <source>Sound and languages</source>
        <translation>Sonido e idiomas</translation>
    </message>
    <message>
        <source>Scores</source>
        <translation>Puntuaciones</translation>
    </message>
    <message>
        <source>Usage</source>
        <translation>Uso</translation>
    </message>
    <message>
        <source>Packs and set-up</source>
        <translation>Paquetes y configuración</translation>
    </message>
    <message>
        <source>To and from a folder or USB stick</source>
        <translation>Desde o hacia una carpeta o memoria USB</translation>
    </message>
    <message>
        <source>Server</source>
        <translation>Servidor</translation>
    </message>
    <message>
        <source>Share packs and boards with other kiosks</source>
        <translation>Compartir paquetes y tablas con otros quioscos</translation>
    </message>
    <message>
        <source>Kiosk PIN</source>
        <translation>PIN del quiosco</translation>
    </message>
    <message>
        <source>Choose another</source>
        <translation>Elegir otro</translation>
    </message>
    <message>
        <source>Exit Parlour</source>
        <translation>Salir de Parlour</translation>
    </message>
    <message>
        <source>Stop the kiosk? It starts again when the device is next switched on.</source>
        <translation>¿Detener el quiosco? Volverá a iniciarse al encender el dispositivo.</translation>
    </message>
    <message>
        <source>Exit</source>
        <translation>Salir</translation>
    </message>
    <message>
        <source>Home page</source>
        <translation>Página de inicio</translation>
    </message>
    <message>
        <source>Tiles that start a game at a touch</source>
        <translation>Fichas que empiezan un juego con un toque</translation>
    </message>
    <message>
        <source>Studio</source>
        <translation>Estudio</translation>
    </message>
    <message>
        <source>Make, translate, update and remove packs</source>
        <translation>Crear, traducir, actualizar y quitar paquetes</translation>
    </message>
    <message>
        <source>Your welcome, pictures, logo and colours</source>
        <translation>Tu bienvenida, imágenes, logo y colores</translation>
    </message>
    <message>
        <source>Names on the boards, and removing them</source>
        <translation>Los nombres de las clasificaciones, y cómo quitarlos</translation>
    </message>
    <message>
        <source>Visits, plays, languages and objects</source>
        <translation>Visitas, partidas, idiomas y objetos</translation>
    </message>
</context>
<context>
    <name>Stars</name>
    <message>
        <source>Stars: %1 of 3</source>
        <translation>Estrellas: %1 de 3</translation>
    </message>
</context>
<context>
    <name>StatForm</name>
    <message>
        <source>Name</source>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>Starts at</source>
        <translation>Empieza en</translation>
    </message>
    <message>
        <source>Points for each</source>
        <translation>Puntos por unidad</translation>
    </message>
    <message>
        <source>Lowest</source>
        <translation>Mínimo</translation>
    </message>
    <message>
        <source>Highest</source>
        <translation>Máximo</translation>
    </message>
    <message>
        <source>no limit</source>
        <translation>sin límite</translation>
    </message>
    <message>
        <source>Picture</source>
        <translation>Imagen</translation>
    </message>
    <message>
        <source>Show what each choice costs</source>
        <translation>Mostrar lo que cuesta cada opción</translation>
    </message>
    <message>
        <source>Warn when it is down to</source>
        <translation>Avisar cuando baje a</translation>
    </message>
    <message>
        <source>never</source>
        <translation>nunca</translation>
    </message>
    <message>
        <source>The warning</source>
        <translation>El aviso</translation>
    </message>
</context>
<context>
    <name>StatsPage</name>
    <message>
        <source>My games</source>
        <translation>Mis partidas</translation>
    </message>
    <message>
        <source>All games</source>
        <translation>Todos los juegos</translation>
    </message>
    <message>
        <source>Previous game</source>
        <translation>Juego anterior</translation>
    </message>
    <message>
        <source>Next game</source>
        <translation>Juego siguiente</translation>
    </message>
    <message>
        <source>played</source>
        <translation>jugadas</translation>
    </message>
    <message>
        <source>won</source>
        <translation>ganadas</translation>
    </message>
    <message>
        <source>best streak</source>
        <translation>mejor racha</translation>
    </message>
    <message>
        <source>Finish a game, and your progress will show here.</source>
        <translation>Termina una partida y verás aquí tu progreso.</translation>
    </message>
    <message>
        <source>Latest scores: %1</source>
        <translation>Últimas puntuaciones: %1</translation>
    </message>
    <message>
        <source>Games won, by day</source>
        <translation>Partidas ganadas por día</translation>
    </message>
    <message>
        <source>By opponent</source>
        <translation>Por rival</translation>
    </message>
    <message>
        <source>By game</source>
        <translation>Por juego</translation>
    </message>
    <message>
        <source>Personal bests</source>
        <translation>Récords personales</translation>
    </message>
    <message>
        <source>score %1</source>
        <translation>puntos: %1</translation>
    </message>
    <message>
        <source>Stats</source>
        <translation>Atributos</translation>
    </message>
    <message>
        <source>You have won %1 in a row!</source>
        <translation>¡Has ganado %1 seguidas!</translation>
    </message>
    <message>
        <source>You are at your best in %1</source>
        <translation>Lo que mejor se te da: %1</translation>
    </message>
    <message numerus="yes">
        <source>You have won %n game(s)</source>
        <translation>
            <numerusform>Has ganado %n partida</numerusform>
            <numerusform>Has ganado %n partidas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You have played %n game(s) to the end</source>
        <translation>
            <numerusform>Has terminado %n partida</numerusform>
            <numerusform>Has terminado %n partidas</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 drawn</source>
        <translation>empates: %1</translation>
    </message>
</context>
<context>
    <name>StillThereSheet</name>
    <message>
        <source>Still there?</source>
        <translation>¿Sigues ahí?</translation>
    </message>
    <message>
        <source>The staff area is about to lock.</source>
        <translation>La zona del personal está a punto de bloquearse.</translation>
    </message>
    <message>
        <source>The table is about to be cleared for the next visitor.</source>
        <translation>Vamos a recoger la mesa para la siguiente visita.</translation>
    </message>
    <message>
        <source>I’m still here</source>
        <translation>Sigo aquí</translation>
    </message>
    <message>
        <source>Start afresh</source>
        <translation>Empezar de cero</translation>
    </message>
</context>
<context>
    <name>StoryCard</name>
    <message>
        <source>Where to next?</source>
        <translation>¿Adónde vamos ahora?</translation>
    </message>
</context>
<context>
    <name>StudioPage</name>
    <message>
        <source>Studio</source>
        <translation>Estudio</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>Importar</translation>
    </message>
    <message>
        <source>Make a game of your own photos, words or story. Or drop a folder, a spreadsheet or a .parlour file on this window.</source>
        <translation>Crea un juego con tus fotos, tus palabras o tu historia. O suelta en esta ventana una carpeta, una hoja de cálculo o un archivo .parlour.</translation>
    </message>
    <message>
        <source>Your packs</source>
        <translation>Tus paquetes</translation>
    </message>
    <message>
        <source>Built in, to copy</source>
        <translation>Incluidos, para copiar</translation>
    </message>
    <message>
        <source>Paste a list</source>
        <translation>Pegar una lista</translation>
    </message>
</context>
<context>
    <name>StudioSheets</name>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Skipped</source>
        <translation>Omitido</translation>
    </message>
    <message>
        <source>Guessed</source>
        <translation>Deducido</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>Aceptar</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>Editar</translation>
    </message>
    <message>
        <source>Name the photos</source>
        <translation>Nombrar las fotos</translation>
    </message>
    <message>
        <source>Mark the chins</source>
        <translation>Marcar las barbillas</translation>
    </message>
</context>
<context>
    <name>SystemPicker</name>
    <message>
        <source>From Photos</source>
        <translation>Desde Fotos</translation>
    </message>
    <message>
        <source>From Files</source>
        <translation>Desde Archivos</translation>
    </message>
</context>
<context>
    <name>TeamStrip</name>
    <message>
        <source>Your team: %1</source>
        <translation>Tu equipo: %1</translation>
    </message>
    <message>
        <source>Place %1</source>
        <translation>Puesto %1</translation>
    </message>
</context>
<context>
    <name>ThrowButtons</name>
    <message>
        <source>Rock</source>
        <translation>Piedra</translation>
    </message>
    <message>
        <source>Paper</source>
        <translation>Papel</translation>
    </message>
    <message>
        <source>Scissors</source>
        <translation>Tijera</translation>
    </message>
</context>
<context>
    <name>TicTacToeInfo</name>
    <message>
        <source>Tic-tac-toe</source>
        <translation>Tres en raya</translation>
    </message>
    <message>
        <source>Three in a row, or nine boards at once</source>
        <translation>Alinea tres, o juega en nueve tableros a la vez</translation>
    </message>
    <message>
        <source>Easy bot</source>
        <translation>Bot fácil</translation>
    </message>
    <message>
        <source>Medium bot</source>
        <translation>Bot medio</translation>
    </message>
    <message>
        <source>Perfect bot</source>
        <translation>Bot perfecto</translation>
    </message>
    <message>
        <source>Search bot</source>
        <translation>Bot estratega</translation>
    </message>
    <message>
        <source>Classic</source>
        <translation>Clásico</translation>
    </message>
    <message>
        <source>Ultimate</source>
        <translation>Supremo</translation>
    </message>
    <message>
        <source>X and O take turns to mark a square. Three in a row, across, down or corner to corner, wins. Play again swaps who starts.</source>
        <translation>X y O marcan una casilla por turnos. Gana quien haga tres en raya en horizontal, vertical o diagonal. Con «Otra vez» cambia quién empieza.</translation>
    </message>
    <message>
        <source>Ultimate has nine small boards. Three in a row takes a board, and three boards in a row win the game.</source>
        <translation>El modo Supremo tiene nueve tableros pequeños. Con tres en raya ganas un tablero, y con tres tableros en raya, la partida.</translation>
    </message>
    <message>
        <source>There is a twist: the square that you choose sends your opponent to the board in the same position. If that board is finished, they may play in any.</source>
        <translation>Pero tiene truco: la casilla que eliges manda a tu rival al tablero de esa misma posición. Si ya está terminado, puede jugar en cualquiera.</translation>
    </message>
    <message>
        <source>Knock-out</source>
        <translation>Torneo</translation>
    </message>
</context>
<context>
    <name>TicTacToeKnockoutInfo</name>
    <message>
        <source>Tic-tac-toe knock-out</source>
        <translation>Torneo de tres en raya</translation>
    </message>
    <message>
        <source>The whole room plays, until one is left</source>
        <translation>Juega toda la sala, hasta que quede uno</translation>
    </message>
    <message>
        <source>Everyone is paired with someone, and the winners go on to the next round. If the numbers are uneven, some start with no opponent.</source>
        <translation>Cada cual tiene un rival, y quien gana pasa a la siguiente ronda. Si las cuentas no salen, algunos empiezan sin rival.</translation>
    </message>
    <message>
        <source>You have 30 seconds for each move. Those who are out watch the final.</source>
        <translation>Tienes 30 segundos por jugada. Los eliminados ven la final.</translation>
    </message>
    <message>
        <source>A draw is played again, and the other player starts. After a second draw, the one who took less time to move goes through.</source>
        <translation>Un empate se repite, y empieza el otro. Tras el segundo, pasa quien haya tardado menos en jugar.</translation>
    </message>
</context>
<context>
    <name>TicTacToeKnockoutPage</name>
    <message>
        <source>Your turn (%1)</source>
        <translation>Tu turno (%1)</translation>
    </message>
    <message>
        <source>%1’s turn (%2)</source>
        <translation>Turno de %1 (%2)</translation>
    </message>
</context>
<context>
    <name>TicTacToeLobby</name>
    <message>
        <source>Nine boards. Your move picks the board that your opponent must play in.</source>
        <translation>Nueve tableros. Tu jugada decide en cuál debe jugar tu rival.</translation>
    </message>
    <message>
        <source>Three in a row on one board.</source>
        <translation>Tres en raya en un solo tablero.</translation>
    </message>
    <message>
        <source>Play against</source>
        <translation>Jugar contra</translation>
    </message>
</context>
<context>
    <name>TicTacToePage</name>
    <message>
        <source>Your turn (%1)</source>
        <translation>Tu turno (%1)</translation>
    </message>
    <message>
        <source>%1’s turn (%2)</source>
        <translation>Turno de %1 (%2)</translation>
    </message>
    <message>
        <source>Games won so far</source>
        <translation>Partidas ganadas hasta ahora</translation>
    </message>
    <message>
        <source>plays %1</source>
        <translation>juega con %1</translation>
    </message>
</context>
<context>
    <name>TilePage</name>
    <message>
        <source>Tile</source>
        <translation>Ficha</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Quitar</translation>
    </message>
    <message>
        <source>Remove this tile? Its pack stays.</source>
        <translation>¿Quitar esta ficha? Su paquete se queda.</translation>
    </message>
    <message>
        <source>Remove it</source>
        <translation>Quitarla</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>Título</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>Juego</translation>
    </message>
    <message>
        <source>Pack</source>
        <translation>Paquete</translation>
    </message>
    <message>
        <source>Play against</source>
        <translation>Jugar contra</translation>
    </message>
    <message>
        <source>Another visitor</source>
        <translation>Otro visitante</translation>
    </message>
    <message>
        <source>Picture</source>
        <translation>Imagen</translation>
    </message>
    <message>
        <source>Picture %1</source>
        <translation>Imagen %1</translation>
    </message>
    <message>
        <source>Choose a picture</source>
        <translation>Elegir imagen</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>Automático</translation>
    </message>
</context>
<context>
    <name>TileSetting</name>
    <message>
        <source>Previous choice for %1</source>
        <translation>%1, anterior</translation>
    </message>
    <message>
        <source>Next choice for %1</source>
        <translation>%1, siguiente</translation>
    </message>
</context>
<context>
    <name>TilesPage</name>
    <message>
        <source>Home page</source>
        <translation>Página de inicio</translation>
    </message>
    <message>
        <source>With no tiles, visitors choose a game, and then its pack and options. A tile starts a game at one touch.</source>
        <translation>Sin fichas, los visitantes eligen un juego y luego su paquete y sus opciones. Una ficha empieza un juego con un solo toque.</translation>
    </message>
    <message>
        <source>With one tile, its game starts as soon as a visitor touches the screen.</source>
        <translation>Con una sola ficha, su juego empieza en cuanto un visitante toca la pantalla.</translation>
    </message>
    <message>
        <source>Visitors see these tiles, and no other game or pack.</source>
        <translation>Los visitantes ven estas fichas y ningún otro juego ni paquete.</translation>
    </message>
    <message>
        <source>Hidden, as its pack has gone</source>
        <translation>Oculta, porque su paquete ya no está</translation>
    </message>
    <message>
        <source>Move %1 up</source>
        <translation>Subir %1</translation>
    </message>
    <message>
        <source>Add a tile</source>
        <translation>Añadir una ficha</translation>
    </message>
</context>
<context>
    <name>TimesPage</name>
    <message>
        <source>Times</source>
        <translation>Horarios</translation>
    </message>
    <message>
        <source>Ask “Still there?” after</source>
        <translation>Preguntar «¿Sigues ahí?» tras</translation>
    </message>
    <message>
        <source>%1 in a game</source>
        <translation>%1 en una partida</translation>
    </message>
    <message>
        <source>Sooner in a game</source>
        <translation>Antes en una partida</translation>
    </message>
    <message>
        <source>Later in a game</source>
        <translation>Más tarde en una partida</translation>
    </message>
    <message>
        <source>%1 while someone is reading</source>
        <translation>%1 en una página de lectura</translation>
    </message>
    <message>
        <source>Sooner while reading</source>
        <translation>Antes en una página de lectura</translation>
    </message>
    <message>
        <source>Later while reading</source>
        <translation>Más tarde en una página de lectura</translation>
    </message>
    <message>
        <source>Opening hours</source>
        <translation>Horario de apertura</translation>
    </message>
    <message>
        <source>Outside them the screen is dark and silent</source>
        <translation>Fuera de él, la pantalla queda oscura y en silencio</translation>
    </message>
    <message>
        <source>Open earlier on %1</source>
        <translation>Abrir antes el %1</translation>
    </message>
    <message>
        <source>Open later on %1</source>
        <translation>Abrir más tarde el %1</translation>
    </message>
    <message>
        <source>Close earlier on %1</source>
        <translation>Cerrar antes el %1</translation>
    </message>
    <message>
        <source>Close later on %1</source>
        <translation>Cerrar más tarde el %1</translation>
    </message>
</context>
<context>
    <name>TogetherPage</name>
    <message>
        <source>Type a name first.</source>
        <translation>Escribe primero un nombre.</translation>
    </message>
    <message>
        <source>Play together</source>
        <translation>Jugar juntos</translation>
    </message>
    <message>
        <source>Sign in</source>
        <translation>Iniciar sesión</translation>
    </message>
    <message>
        <source>Server</source>
        <translation>Servidor</translation>
    </message>
    <message>
        <source>Server and account</source>
        <translation>Servidor y cuenta</translation>
    </message>
    <message>
        <source>Your name</source>
        <translation>Tu nombre</translation>
    </message>
    <message>
        <source>Type your name, and press Join.</source>
        <translation>Escribe tu nombre y pulsa «Entrar».</translation>
    </message>
</context>
<context>
    <name>TopTen</name>
    <message>
        <source>No scores here yet.</source>
        <translation>Aún no hay puntuaciones.</translation>
    </message>
    <message>
        <source>Remove %1</source>
        <translation>Quitar a %1</translation>
    </message>
</context>
<context>
    <name>TransferPage</name>
    <message>
        <source>Packs and set-up</source>
        <translation>Paquetes y configuración</translation>
    </message>
    <message>
        <source>Import packs</source>
        <translation>Importar paquetes</translation>
    </message>
    <message>
        <source>One .parlour file, or all in a folder</source>
        <translation>Un archivo .parlour, o todos los de una carpeta</translation>
    </message>
    <message>
        <source>Use this whole folder</source>
        <translation>Usar toda la carpeta</translation>
    </message>
    <message>
        <source>Export the set-up</source>
        <translation>Exportar configuración</translation>
    </message>
    <message>
        <source>Settings and packs, as one file</source>
        <translation>Ajustes y paquetes, en un solo archivo</translation>
    </message>
    <message>
        <source>Import a set-up</source>
        <translation>Importar configuración</translation>
    </message>
    <message>
        <source>From another kiosk</source>
        <translation>De otro quiosco</translation>
    </message>
    <message>
        <source>Replace this kiosk’s settings? Its packs, scores and PIN stay.</source>
        <translation>¿Reemplazar los ajustes de este quiosco? Sus paquetes, puntuaciones y PIN se conservan.</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Reemplazar</translation>
    </message>
    <message>
        <source>A set-up file holds the venue’s key if the kiosk is enrolled, so keep it safe. It never holds the PIN, scores or usage.</source>
        <translation>Si el quiosco está vinculado, el archivo de configuración incluye la clave del local: guárdalo bien. Nunca incluye el PIN, las puntuaciones ni los datos de uso.</translation>
    </message>
</context>
<context>
    <name>TranslationList</name>
    <message>
        <source>Save as a sheet</source>
        <translation>Guardar como hoja</translation>
    </message>
    <message>
        <source>Read a sheet</source>
        <translation>Leer una hoja</translation>
    </message>
    <message>
        <source>Translated: %1 of %2. The rest stays in the first language.</source>
        <translation>Traducidos: %1 de %2. El resto se queda como está.</translation>
    </message>
</context>
<context>
    <name>TranslationsPage</name>
    <message>
        <source>Translations</source>
        <translation>Traducciones</translation>
    </message>
</context>
<context>
    <name>TwinSheet</name>
    <message>
        <source>You already have “%1”</source>
        <translation>Ya tienes «%1»</translation>
    </message>
    <message>
        <source>Updating it replaces what is in it, and any changes that you made in the Studio are lost. Scores and saved games are kept.</source>
        <translation>Al actualizarlo se sustituye su contenido, también tus cambios en el Estudio. Las puntuaciones y las partidas guardadas se conservan.</translation>
    </message>
    <message>
        <source>Update it</source>
        <translation>Actualizarlo</translation>
    </message>
    <message>
        <source>Keep both</source>
        <translation>Conservar ambos</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
</context>
<context>
    <name>TypedAnswer</name>
    <message>
        <source>Type a number</source>
        <translation>Escribe un número</translation>
    </message>
    <message>
        <source>Type your answer</source>
        <translation>Escribe tu respuesta</translation>
    </message>
    <message>
        <source>Send</source>
        <translation>Enviar</translation>
    </message>
    <message>
        <source>Your answer: %1</source>
        <translation>Tu respuesta: %1</translation>
    </message>
    <message>
        <source>Type your answer on your phone.</source>
        <translation>Escribe tu respuesta en el móvil.</translation>
    </message>
</context>
<context>
    <name>UltimateBoard</name>
    <message>
        <source>Zoom to board %1, in play</source>
        <translation>Ampliar el tablero %1, en juego</translation>
    </message>
    <message>
        <source>Zoom to board %1</source>
        <translation>Ampliar el tablero %1</translation>
    </message>
</context>
<context>
    <name>UsageChart</name>
    <message>
        <source>%1. Plays: %2. Played to the end: %3. Minutes: %4.</source>
        <translation>%1. Partidas: %2. Terminadas: %3. Minutos: %4.</translation>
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
        <translation>Uso</translation>
    </message>
    <message>
        <source>Save as CSV</source>
        <translation>Guardar como CSV</translation>
    </message>
    <message>
        <source>Today</source>
        <translation>Hoy</translation>
    </message>
    <message>
        <source>7 days</source>
        <translation>7 días</translation>
    </message>
    <message>
        <source>30 days</source>
        <translation>30 días</translation>
    </message>
    <message>
        <source>By day</source>
        <translation>Por día</translation>
    </message>
    <message>
        <source>By hour</source>
        <translation>Por hora</translation>
    </message>
    <message>
        <source>By game</source>
        <translation>Por juego</translation>
    </message>
    <message>
        <source>All games</source>
        <translation>Todos los juegos</translation>
    </message>
    <message>
        <source>Previous game</source>
        <translation>Juego anterior</translation>
    </message>
    <message>
        <source>Next game</source>
        <translation>Juego siguiente</translation>
    </message>
    <message numerus="yes">
        <source>played to the end</source>
        <translation>
            <numerusform>terminada</numerusform>
            <numerusform>terminadas</numerusform>
        </translation>
    </message>
    <message>
        <source>The solid part of a bar was played to the end. Nothing here says who played.</source>
        <translation>La parte sólida de cada barra son las partidas terminadas. Aquí nada indica quién jugó.</translation>
    </message>
    <message numerus="yes">
        <source>play(s)</source>
        <translation>
            <numerusform>partida</numerusform>
            <numerusform>partidas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>minute(s)</source>
        <translation>
            <numerusform>minuto</numerusform>
            <numerusform>minutos</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>visit(s)</source>
        <translation>
            <numerusform>visita</numerusform>
            <numerusform>visitas</numerusform>
        </translation>
    </message>
    <message>
        <source>Visits by language</source>
        <translation>Visitas por idioma</translation>
    </message>
    <message>
        <source>Plays by pack</source>
        <translation>Partidas por paquete</translation>
    </message>
    <message>
        <source>Most opened</source>
        <translation>Los más abiertos</translation>
    </message>
    <message>
        <source>Most missed</source>
        <translation>Los más fallados</translation>
    </message>
    <message>
        <source>Save the objects and questions as CSV</source>
        <translation>Guardar los objetos y las preguntas como CSV</translation>
    </message>
</context>
<context>
    <name>VenueTextsPage</name>
    <message>
        <source>Translations</source>
        <translation>Traducciones</translation>
    </message>
</context>
<context>
    <name>VenueTextsRow</name>
    <message>
        <source>Translations</source>
        <translation>Traducciones</translation>
    </message>
    <message>
        <source>Your title, your welcome and your tiles’ titles</source>
        <translation>Tu título, tu bienvenida y los títulos de tus fichas</translation>
    </message>
</context>
<context>
    <name>Verdict</name>
    <message>
        <source>You win!</source>
        <translation>¡Ganaste!</translation>
    </message>
    <message>
        <source>%1 wins!</source>
        <translation>¡%1 gana!</translation>
    </message>
    <message>
        <source>You share the win with %1!</source>
        <translation>¡Compartes la victoria con %1!</translation>
    </message>
    <message>
        <source>%1 share the win!</source>
        <translation>¡%1 comparten la victoria!</translation>
    </message>
    <message>
        <source>It’s a draw</source>
        <translation>Empate</translation>
    </message>
    <message>
        <source>Game over</source>
        <translation>Fin de la partida</translation>
    </message>
    <message>
        <source>You left the game.</source>
        <translation>Has dejado la partida.</translation>
    </message>
    <message>
        <source>%1 left the game.</source>
        <translation>%1 ha dejado la partida.</translation>
    </message>
    <message>
        <source>You did not come back in time.</source>
        <translation>No has vuelto a tiempo.</translation>
    </message>
    <message>
        <source>%1 did not come back in time.</source>
        <translation>%1 no volvió a tiempo.</translation>
    </message>
    <message>
        <source>You did not move in time.</source>
        <translation>No has jugado a tiempo.</translation>
    </message>
    <message>
        <source>%1 did not move in time.</source>
        <translation>%1 no jugó a tiempo.</translation>
    </message>
    <message>
        <source>The host has ended the game.</source>
        <translation>Quien administra la sala ha terminado la partida.</translation>
    </message>
    <message>
        <source>Nobody was playing any more.</source>
        <translation>Ya no jugaba nadie.</translation>
    </message>
    <message>
        <source>You share the win with %1 others!</source>
        <translation>¡Compartes la victoria con otros %1!</translation>
    </message>
    <message>
        <source>%1 players share the win!</source>
        <translation>¡%1 jugadores comparten la victoria!</translation>
    </message>
    <message>
        <source>The %1 win!</source>
        <translation>¡Ganan los %1!</translation>
    </message>
    <message>
        <source>Someone has been removed.</source>
        <translation>Se ha expulsado a alguien.</translation>
    </message>
</context>
<context>
    <name>VolumeRow</name>
    <message>
        <source>Volume</source>
        <translation>Volumen</translation>
    </message>
</context>
<context>
    <name>VoteInfo</name>
    <message>
        <source>Quest for the room</source>
        <translation>Aventura para toda la sala</translation>
    </message>
    <message>
        <source>One adventurer, and everyone has a say</source>
        <translation>Una sola aventura, y todos opinan</translation>
    </message>
    <message>
        <source>End the story now</source>
        <translation>Terminar la historia</translation>
    </message>
    <message>
        <source>Read the story together, and vote on your phone for what to do next. The choice with the most votes wins.</source>
        <translation>Leed la historia juntos y votad en el móvil qué hacer después. Gana la opción con más votos.</translation>
    </message>
    <message>
        <source>In a tie, the host decides or draws lots. Choices with dice show their chance.</source>
        <translation>Si hay empate, el anfitrión decide o lo echa a suertes. Las opciones con dados muestran su probabilidad.</translation>
    </message>
</context>
<context>
    <name>VotePage</name>
    <message>
        <source>A tie! Press one, or draw lots.</source>
        <translation>¡Empate! Elige una o échalo a suertes.</translation>
    </message>
    <message>
        <source>A tie! The host decides.</source>
        <translation>¡Empate! Decide el anfitrión.</translation>
    </message>
    <message>
        <source>A tie. The host has decided.</source>
        <translation>Empate. Ha decidido el anfitrión.</translation>
    </message>
    <message>
        <source>A tie. Lots were drawn.</source>
        <translation>Empate. Se ha echado a suertes.</translation>
    </message>
    <message>
        <source>%1 of %2 have voted</source>
        <translation>%1 de %2 han votado</translation>
    </message>
    <message>
        <source>Vote!</source>
        <translation>¡Vota!</translation>
    </message>
    <message>
        <source>Waiting for the others…</source>
        <translation>Esperando a los demás…</translation>
    </message>
    <message>
        <source>You can join in from the next question.</source>
        <translation>Entras en la próxima ronda.</translation>
    </message>
</context>
<context>
    <name>WaitingRow</name>
    <message>
        <source>Carry on</source>
        <translation>Seguir</translation>
    </message>
    <message>
        <source>Your room</source>
        <translation>Tu sala</translation>
    </message>
    <message>
        <source>For grown-ups</source>
        <translation>Para los adultos</translation>
    </message>
    <message>
        <source>The lock is off</source>
        <translation>El candado está quitado</translation>
    </message>
    <message>
        <source>The lock comes off soon</source>
        <translation>El candado se quitará pronto</translation>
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
        <translation>Alejar</translation>
    </message>
    <message>
        <source>Zoom in</source>
        <translation>Acercar</translation>
    </message>
</context>
<context>
    <name>parlour</name>
    <message>
        <source>It must be between the lowest and the highest value.</source>
        <translation>Debe estar entre min y max.</translation>
    </message>
    <message>
        <source>“%1” is already the id of %2.</source>
        <translation>«%1» ya es el id de %2.</translation>
    </message>
    <message>
        <source>There is no stat “%1”.</source>
        <translation>No existe el atributo «%1».</translation>
    </message>
    <message>
        <source>There is no item “%1”.</source>
        <translation>No existe el objeto «%1».</translation>
    </message>
    <message>
        <source>There is no deed “%1”.</source>
        <translation>No existe la hazaña «%1».</translation>
    </message>
    <message>
        <source>There is no class “%1”.</source>
        <translation>No existe la clase «%1».</translation>
    </message>
    <message>
        <source>This quest has no scene “%1”.</source>
        <translation>Esta misión no tiene la escena «%1».</translation>
    </message>
    <message>
        <source>There is no quest “%1”.</source>
        <translation>No existe la misión «%1».</translation>
    </message>
    <message>
        <source>These quests wait for each other: %1.</source>
        <translation>Estas misiones se esperan entre sí: %1.</translation>
    </message>
    <message>
        <source>These numbers need %1 rows of %2 texts.</source>
        <translation>Los límites de edges requieren %1 filas de %2 textos.</translation>
    </message>
    <message>
        <source>The pack has no such file, or it is over 64 MB.</source>
        <translation>El paquete no tiene ese archivo, o supera los 64 MB.</translation>
    </message>
    <message>
        <source>The sound is not a WAV file. Importing the pack converts it.</source>
        <translation>El sonido no es un archivo WAV. Se convierte al importar el paquete.</translation>
    </message>
    <message>
        <source>Each card needs a name.</source>
        <translation>Cada carta necesita un nombre.</translation>
    </message>
    <message>
        <source>The crop must lie inside the picture, in fractions from 0 to 1.</source>
        <translation>El recorte debe quedar dentro de la imagen, en fracciones de 0 a 1.</translation>
    </message>
    <message>
        <source>A face needs a picture.</source>
        <translation>Cada cara necesita una imagen.</translation>
    </message>
    <message>
        <source>The difficulty must be 1, 2 or 3.</source>
        <translation>La dificultad debe ser 1, 2 o 3.</translation>
    </message>
    <message>
        <source>A name must have letters in it.</source>
        <translation>El nombre debe tener letras.</translation>
    </message>
    <message>
        <source>“%1” is the name of %2.</source>
        <translation>«%1» es el nombre de %2.</translation>
    </message>
    <message>
        <source>The hint gives the name away.</source>
        <translation>La pista revela el nombre.</translation>
    </message>
    <message>
        <source>Players see this, so it must not be empty.</source>
        <translation>Esto se ve al jugar, así que no puede quedar vacío.</translation>
    </message>
    <message>
        <source>The first format is 1.</source>
        <translation>El primer formato es el 1.</translation>
    </message>
    <message>
        <source>The id must not be empty: scores are stored under it.</source>
        <translation>El id no puede quedar vacío: las puntuaciones dependen de él.</translation>
    </message>
    <message>
        <source>The title must not be empty.</source>
        <translation>El título no puede quedar vacío.</translation>
    </message>
    <message>
        <source>The pack has nothing to play with.</source>
        <translation>El paquete no tiene nada con qué jugar.</translation>
    </message>
    <message>
        <source>Parlour does not know this key, and skips it.</source>
        <translation>Parlour no conoce esta clave y la omite.</translation>
    </message>
    <message>
        <source>Card %1</source>
        <translation>Carta %1</translation>
    </message>
    <message>
        <source>Face %1</source>
        <translation>Cara %1</translation>
    </message>
    <message>
        <source>Stat %1</source>
        <translation>Atributo %1</translation>
    </message>
    <message>
        <source>Class %1</source>
        <translation>Clase %1</translation>
    </message>
    <message>
        <source>Item %1</source>
        <translation>Objeto %1</translation>
    </message>
    <message>
        <source>Deed %1</source>
        <translation>Hazaña %1</translation>
    </message>
    <message>
        <source>Quest %1</source>
        <translation>Misión %1</translation>
    </message>
    <message>
        <source>Scene %1</source>
        <translation>Escena %1</translation>
    </message>
    <message>
        <source>Choice %1</source>
        <translation>Opción %1</translation>
    </message>
    <message>
        <source>Ending %1</source>
        <translation>Final %1</translation>
    </message>
    <message>
        <source>My deck</source>
        <translation>Mi baraja</translation>
    </message>
    <message>
        <source>My faces</source>
        <translation>Mis caras</translation>
    </message>
    <message>
        <source>My story</source>
        <translation>Mi historia</translation>
    </message>
    <message>
        <source>%1 cannot be read: %2.</source>
        <translation>No se puede leer %1: %2.</translation>
    </message>
    <message>
        <source>%1 cannot be written.</source>
        <translation>No se puede escribir %1.</translation>
    </message>
    <message>
        <source>It was cancelled.</source>
        <translation>Se canceló.</translation>
    </message>
    <message>
        <source>“%1” can never be reached.</source>
        <translation>Nunca se puede llegar a «%1».</translation>
    </message>
    <message>
        <source>“%1” was not reached in the sample.</source>
        <translation>En la muestra no se llegó a «%1».</translation>
    </message>
    <message>
        <source>“%1” leaves no choice to this player: %2.</source>
        <translation>«%1» deja sin opciones a este personaje: %2.</translation>
    </message>
    <message>
        <source>Random play goes round and round through “%1”.</source>
        <translation>Al jugar al azar, se pasa una y otra vez por «%1».</translation>
    </message>
    <message>
        <source>Line %1 opens a quotation mark that is never closed.</source>
        <translation>La línea %1 abre unas comillas que no se cierran.</translation>
    </message>
    <message>
        <source>“%1” is an address, and Parlour fetches nothing. Save the file beside this one, and give its name.</source>
        <translation>«%1» es una dirección, y Parlour no descarga nada. Guarda el archivo junto a este e indica su nombre.</translation>
    </message>
    <message>
        <source>“%1” was taken to mean %2.</source>
        <translation>«%1» se interpretó como %2.</translation>
    </message>
    <message>
        <source>There is no file “%1” in this folder or below it.</source>
        <translation>No hay ningún archivo «%1» en esta carpeta ni en sus subcarpetas.</translation>
    </message>
    <message>
        <source>Pair %1 is empty.</source>
        <translation>La pareja %1 está vacía.</translation>
    </message>
    <message>
        <source>Listen</source>
        <translation>Escucha</translation>
    </message>
    <message>
        <source>Picture %1</source>
        <translation>Imagen %1</translation>
    </message>
    <message>
        <source>A card of pair %1 has no text, so it is called “%2”.</source>
        <translation>Una carta de la pareja %1 no tiene texto, así que se llama «%2».</translation>
    </message>
    <message>
        <source>Its theme colour is not used.</source>
        <translation>El color de su tema no se usa.</translation>
    </message>
    <message>
        <source>It dealt %1 of its pairs at a time. In Parlour, the grid that you choose decides that.</source>
        <translation>Repartía %1 de sus parejas cada vez. En Parlour, eso depende del tablero que elijas.</translation>
    </message>
    <message>
        <source>%1 is damaged, or was not copied whole.</source>
        <translation>%1 está dañado o no se copió entero.</translation>
    </message>
    <message>
        <source>The pack does not use this file.</source>
        <translation>Nada en el paquete menciona este archivo.</translation>
    </message>
    <message>
        <source>A pack is made from one sheet or file. Import this one on its own.</source>
        <translation>Un paquete se crea a partir de una sola hoja o archivo. Importa este por separado.</translation>
    </message>
    <message>
        <source>The import was cancelled.</source>
        <translation>Se canceló la importación.</translation>
    </message>
    <message>
        <source>“%1” has no picture, and a face needs one.</source>
        <translation>«%1» no tiene imagen, y cada cara necesita una.</translation>
    </message>
    <message>
        <source>My pack</source>
        <translation>Mi paquete</translation>
    </message>
    <message>
        <source>This makes a pack of the kind “%1”, not “%2”.</source>
        <translation>Esto crea un paquete del tipo «%1», no «%2».</translation>
    </message>
    <message>
        <source>There is nothing in it to play with.</source>
        <translation>No contiene nada con qué jugar.</translation>
    </message>
    <message>
        <source>The file is empty.</source>
        <translation>El archivo está vacío.</translation>
    </message>
    <message>
        <source>Its format is %1, which Parlour cannot read. Save it as JPEG or PNG.</source>
        <translation>Su formato es %1, que Parlour no puede leer. Guárdala como JPEG o PNG.</translation>
    </message>
    <message>
        <source>These parts of the SVG were left out: %1. To keep them, save it as PNG.</source>
        <translation>Se omitieron estas partes del SVG: %1. Para conservarlas, guárdalo como PNG.</translation>
    </message>
    <message>
        <source>The picture is cut short. Copy it again.</source>
        <translation>La imagen está incompleta. Cópiala de nuevo.</translation>
    </message>
    <message>
        <source>Only the first frame of the animation is kept.</source>
        <translation>Solo se conserva el primer fotograma de la animación.</translation>
    </message>
    <message>
        <source>Picture</source>
        <translation>Imagen</translation>
    </message>
    <message>
        <source>It plays when the pair “%1” is found.</source>
        <translation>Suena al encontrar la pareja «%1».</translation>
    </message>
    <message>
        <source>Parlour does not know the key %1.</source>
        <translation>Parlour no conoce la clave %1.</translation>
    </message>
    <message>
        <source>This quest is not in the file’s list of quests.</source>
        <translation>Esta misión no está en la lista de misiones del archivo.</translation>
    </message>
    <message>
        <source>This quest has no title, so it is called “%1”.</source>
        <translation>Esta misión no tiene título, así que se llama «%1».</translation>
    </message>
    <message>
        <source>One of its choices is not an object in { }, or it has more than %1.</source>
        <translation>Una de sus opciones no es un objeto entre { }, o tiene más de %1.</translation>
    </message>
    <message>
        <source>Go on</source>
        <translation>Seguir</translation>
    </message>
    <message>
        <source>This quest has no choices, so it was given one: Go on.</source>
        <translation>Esta misión no tenía opciones, así que se le añadió una: Seguir.</translation>
    </message>
    <message>
        <source>Its id is missing or is used twice, so it is “%1”.</source>
        <translation>Su id falta o está repetido, así que ahora es «%1».</translation>
    </message>
    <message>
        <source>This is not a place on a map, such as { top: &apos;44%&apos;, left: &apos;12%&apos; }. Parlour places the pins itself.</source>
        <translation>Esto no es un lugar del mapa, como { top: &apos;44%&apos;, left: &apos;12%&apos; }. Parlour coloca los marcadores por su cuenta.</translation>
    </message>
    <message>
        <source>This choice has no description, so it reads “%1”.</source>
        <translation>Esta opción no tiene descripción, así que dice «%1».</translation>
    </message>
    <message>
        <source>Stats are whole numbers, so %1 was rounded.</source>
        <translation>Los atributos son números enteros, así que se redondeó %1.</translation>
    </message>
    <message>
        <source>Parlour has no use for “%1”.</source>
        <translation>Parlour no usa «%1».</translation>
    </message>
    <message>
        <source>%1 has no quests in it. A quest is an object with a title, a description and choices.</source>
        <translation>%1 no contiene misiones. Una misión es un objeto con title, description y choices.</translation>
    </message>
    <message>
        <source>%2 has more than %1 quests.</source>
        <translation>%2 tiene más de %1 misiones.</translation>
    </message>
    <message>
        <source>Entry %1 of the list of quests is not a quest.</source>
        <translation>La entrada %1 de la lista de misiones no es una misión.</translation>
    </message>
    <message>
        <source>Health</source>
        <translation>Salud</translation>
    </message>
    <message>
        <source>There are too many stats to add “%1”.</source>
        <translation>Hay demasiados atributos para añadir «%1».</translation>
    </message>
    <message>
        <source>There are too many classes to add “%1”.</source>
        <translation>Hay demasiadas clases para añadir «%1».</translation>
    </message>
    <message>
        <source>The file has no starting values, so “%2” starts at %1.</source>
        <translation>El archivo no tiene valores iniciales, así que «%2» empieza en %1.</translation>
    </message>
    <message>
        <source>The classes are the ones that its results name: %1.</source>
        <translation>Las clases son las que nombran sus resultados: %1.</translation>
    </message>
    <message>
        <source>There is no quest “%1” to come first.</source>
        <translation>No existe la misión «%1», que debía ir antes.</translation>
    </message>
    <message>
        <source>“%1” cannot come first: it waits for this quest, or there are too many.</source>
        <translation>«%1» no puede ir antes: espera a esta misión, o hay demasiadas.</translation>
    </message>
    <message>
        <source>The road ends here</source>
        <translation>Aquí acaba el camino</translation>
    </message>
    <message>
        <source>A fatal choice</source>
        <translation>Una decisión fatal</translation>
    </message>
    <message>
        <source>The file has no endings, so the story ends when no quest is left.</source>
        <translation>El archivo no tiene finales, así que la historia acaba cuando no quedan misiones.</translation>
    </message>
    <message>
        <source>The file has no endings, so the story ends in death, or when no quest is left.</source>
        <translation>El archivo no tiene finales, así que la historia acaba con la muerte o cuando no quedan misiones.</translation>
    </message>
    <message>
        <source>It is not a picture that Parlour can read: JPEG, PNG, WebP, GIF or SVG.</source>
        <translation>No es una imagen que Parlour pueda leer: JPEG, PNG, WebP, GIF o SVG.</translation>
    </message>
    <message>
        <source>Line %1 of the SVG cannot be read: %2</source>
        <translation>No se puede leer la línea %1 del SVG: %2</translation>
    </message>
    <message>
        <source>The SVG refers to itself, or has too many shapes.</source>
        <translation>El SVG hace referencia a sí mismo o tiene demasiadas formas.</translation>
    </message>
    <message>
        <source>It is nested too deeply, or is too large.</source>
        <translation>Tiene demasiados niveles anidados o es demasiado grande.</translation>
    </message>
    <message>
        <source>An SVG can have up to %1 MB. Save it as PNG.</source>
        <translation>Un SVG puede ocupar hasta %1 MB. Guárdalo como PNG.</translation>
    </message>
    <message>
        <source>The file holds too much to read past here.</source>
        <translation>El archivo contiene demasiado para seguir leyendo.</translation>
    </message>
    <message>
        <source>There is more that cannot be read, from here on.</source>
        <translation>A partir de aquí hay más cosas que no se pueden leer.</translation>
    </message>
    <message>
        <source>Other files are not read, so what this imports is missing.</source>
        <translation>No se leen otros archivos, así que falta lo que se importa aquí.</translation>
    </message>
    <message>
        <source>This is code, and Parlour runs none.</source>
        <translation>Esto es código, y Parlour no lo ejecuta.</translation>
    </message>
    <message>
        <source>This value is code, or is mistyped. Parlour runs no code.</source>
        <translation>Este valor es código o está mal escrito. Parlour no ejecuta código.</translation>
    </message>
    <message>
        <source>This is nested too deeply.</source>
        <translation>Esto tiene demasiados niveles anidados.</translation>
    </message>
    <message>
        <source>A quotation mark on this line is never closed.</source>
        <translation>En esta línea hay unas comillas que no se cierran.</translation>
    </message>
    <message>
        <source>The ${…} in this text is code, so it is left as it is written.</source>
        <translation>El ${…} de este texto es código, así que se deja tal cual.</translation>
    </message>
    <message>
        <source>“%1” is not defined above in this file.</source>
        <translation>«%1» no está definido antes en este archivo.</translation>
    </message>
    <message>
        <source>The bracket that opens on this line is not closed properly.</source>
        <translation>El paréntesis, corchete o llave que se abre en esta línea no se cierra bien.</translation>
    </message>
    <message>
        <source>This is not a key with a value.</source>
        <translation>Esto no es una clave con un valor.</translation>
    </message>
    <message>
        <source>Parlour has no use for the column “%1”.</source>
        <translation>Parlour no usa la columna «%1».</translation>
    </message>
    <message>
        <source>This row repeats the header.</source>
        <translation>Esta fila repite el encabezado.</translation>
    </message>
    <message>
        <source>Column %1 has no header, so it is left out.</source>
        <translation>La columna %1 no tiene encabezado, así que se omite.</translation>
    </message>
    <message>
        <source>The sheet is empty.</source>
        <translation>La hoja está vacía.</translation>
    </message>
    <message>
        <source>A game shows only the first three hints.</source>
        <translation>En una partida solo se ven las tres primeras pistas.</translation>
    </message>
    <message>
        <source>This row has more cells than the header: “%1”.</source>
        <translation>Esta fila tiene más celdas que el encabezado: «%1».</translation>
    </message>
    <message>
        <source>This row has no name and no picture.</source>
        <translation>Esta fila no tiene nombre ni imagen.</translation>
    </message>
    <message>
        <source>“%1” was given the picture %2.</source>
        <translation>A «%1» se le asignó la imagen %2.</translation>
    </message>
    <message>
        <source>The difficulty “%1” is not 1, 2 or 3, so it is 2.</source>
        <translation>La dificultad «%1» no es 1, 2 ni 3, así que queda en 2.</translation>
    </message>
    <message>
        <source>This kind of pack has no use for the column “%1”.</source>
        <translation>Este tipo de paquete no usa la columna «%1».</translation>
    </message>
    <message>
        <source>It is an M4A sound, which Parlour cannot read. Export it as MP3 or WAV.</source>
        <translation>Es un sonido M4A, que Parlour no puede leer. Expórtalo como MP3 o WAV.</translation>
    </message>
    <message>
        <source>It is not a sound that Parlour can read: WAV, AIFF, MP3, Ogg or FLAC.</source>
        <translation>No es un sonido que Parlour pueda leer: WAV, AIFF, MP3, Ogg o FLAC.</translation>
    </message>
    <message>
        <source>The sound is empty.</source>
        <translation>El sonido está vacío.</translation>
    </message>
    <message>
        <source>Only the first %1 minutes are kept.</source>
        <translation>Solo se conservan los primeros %1 minutos.</translation>
    </message>
    <message>
        <source>There is no pack.json in it.</source>
        <translation>No contiene ningún pack.json.</translation>
    </message>
    <message>
        <source>%1 is not a .parlour file or a pack’s folder.</source>
        <translation>%1 no es un archivo .parlour ni la carpeta de un paquete.</translation>
    </message>
    <message>
        <source>%1 cannot be written: %2.</source>
        <translation>No se puede escribir %1: %2.</translation>
    </message>
    <message>
        <source>The picture is not valid SVG.</source>
        <translation>La imagen no es un SVG válido.</translation>
    </message>
    <message>
        <source>The picture cannot be read: it is damaged, or this Qt lacks its format.</source>
        <translation>No se puede leer la imagen: está dañada, o este Qt no admite su formato.</translation>
    </message>
    <message>
        <source>The picture is %1 × %2. It can have up to %3 megapixels, and %4 pixels a side.</source>
        <translation>La imagen mide %1 × %2. Puede tener hasta %3 megapíxeles y %4 píxeles por lado.</translation>
    </message>
    <message>
        <source>The picture cannot be read: %1.</source>
        <translation>No se puede leer la imagen: %1.</translation>
    </message>
    <message>
        <source>The crop lies outside the picture.</source>
        <translation>El recorte queda fuera de la imagen.</translation>
    </message>
    <message>
        <source>The picture is not a PNG, JPEG, GIF or WebP file. Importing the pack converts an SVG.</source>
        <translation>La imagen no es un archivo PNG, JPEG, GIF ni WebP. Los SVG se convierten al importar el paquete.</translation>
    </message>
    <message>
        <source>It is a link to somewhere else, and links are not followed.</source>
        <translation>Es un enlace a otro lugar, y los enlaces no se siguen.</translation>
    </message>
    <message>
        <source>It cannot be read: %1.</source>
        <translation>No se puede leer: %1.</translation>
    </message>
    <message>
        <source>%2 has more than %1 files. Choose a folder with fewer.</source>
        <translation>%2 tiene más de %1 archivos. Elige una carpeta con menos.</translation>
    </message>
    <message>
        <source>There is no such file.</source>
        <translation>Ese archivo no existe.</translation>
    </message>
    <message>
        <source>It is over %1 MB.</source>
        <translation>Supera los %1 MB.</translation>
    </message>
    <message>
        <source>%1 is not a folder that can be read.</source>
        <translation>%1 no es una carpeta que se pueda leer.</translation>
    </message>
    <message>
        <source>There is no file or folder %1.</source>
        <translation>No existe el archivo o la carpeta %1.</translation>
    </message>
    <message>
        <source>It has more than %1 files.</source>
        <translation>Tiene más de %1 archivos.</translation>
    </message>
    <message>
        <source>It is damaged.</source>
        <translation>Está dañado.</translation>
    </message>
    <message>
        <source>It would unpack to far more than its size, as a zip bomb does.</source>
        <translation>Al descomprimirse ocuparía muchísimo más, como una bomba zip.</translation>
    </message>
    <message>
        <source>Its name leads out of the zip.</source>
        <translation>Su nombre apunta fuera del zip.</translation>
    </message>
    <message>
        <source>It needs a password. Unpack the zip first.</source>
        <translation>Necesita contraseña. Descomprime primero el zip.</translation>
    </message>
    <message>
        <source>The zip has two files of this name. The first is used.</source>
        <translation>El zip tiene dos archivos con este nombre. Se usa el primero.</translation>
    </message>
    <message>
        <source>It cannot be unpacked: %1.</source>
        <translation>No se puede descomprimir: %1.</translation>
    </message>
    <message>
        <source>It is damaged in the zip.</source>
        <translation>Está dañado dentro del zip.</translation>
    </message>
    <message>
        <source>%1 is damaged, or was not copied whole: %2.</source>
        <translation>%1 está dañado o no se copió entero: %2.</translation>
    </message>
    <message>
        <source>There are no more hints for now.</source>
        <translation>Por ahora no hay más pistas.</translation>
    </message>
    <message>
        <source>It is not your turn.</source>
        <translation>No es tu turno.</translation>
    </message>
    <message>
        <source>There are no more hints.</source>
        <translation>No hay más pistas.</translation>
    </message>
    <message>
        <source>A hint would use up the rest of your turn.</source>
        <translation>Una pista agotaría el resto de tu turno.</translation>
    </message>
    <message>
        <source>Play at least one round.</source>
        <translation>Juega al menos una ronda.</translation>
    </message>
    <message>
        <source>For %1 players, the pack needs at least %1 faces of one difficulty.</source>
        <translation>Para %1 personas, el paquete necesita al menos %1 caras de la misma dificultad.</translation>
    </message>
    <message>
        <source>Choose one of the names.</source>
        <translation>Elige uno de los nombres.</translation>
    </message>
    <message>
        <source>Type a name first.</source>
        <translation>Escribe primero un nombre.</translation>
    </message>
    <message>
        <source>You have tried that one already. It does not count against you.</source>
        <translation>Ese ya lo probaste. No te cuesta nada.</translation>
    </message>
    <message>
        <source>You can’t do that just now.</source>
        <translation>Ahora no se puede hacer eso.</translation>
    </message>
    <message>
        <source>This game was started with a newer Parlour. Update to open it.</source>
        <translation>Esta partida se empezó con un Parlour más reciente. Actualízalo para abrirla.</translation>
    </message>
    <message>
        <source>This game takes %1 to %2 players.</source>
        <translation>Este juego admite de %1 a %2 personas.</translation>
    </message>
    <message>
        <source>This game has no bot called “%1”.</source>
        <translation>Este juego no tiene ningún bot llamado «%1».</translation>
    </message>
    <message>
        <source>This game needs a pack of the kind “%1” that is not empty.</source>
        <translation>Este juego necesita un paquete del tipo «%1» que no esté vacío.</translation>
    </message>
    <message>
        <source>There is no game called “%1”.</source>
        <translation>No hay ningún juego llamado «%1».</translation>
    </message>
    <message>
        <source>This saved game is damaged at step %1. %2</source>
        <translation>Esta partida guardada está dañada en el paso %1. %2</translation>
    </message>
    <message>
        <source>That move has already been played.</source>
        <translation>Esa jugada ya se hizo.</translation>
    </message>
    <message>
        <source>An earlier move is missing.</source>
        <translation>Falta una jugada anterior.</translation>
    </message>
    <message>
        <source>The game is over.</source>
        <translation>La partida ha terminado.</translation>
    </message>
    <message>
        <source>There is no such seat.</source>
        <translation>Ese asiento no existe.</translation>
    </message>
    <message>
        <source>The game is paused.</source>
        <translation>La partida está en pausa.</translation>
    </message>
    <message>
        <source>The game is not paused.</source>
        <translation>La partida no está en pausa.</translation>
    </message>
    <message>
        <source>That does not fit the game’s clock.</source>
        <translation>Eso no cuadra con el reloj de la partida.</translation>
    </message>
    <message>
        <source>The levels go from 1 to %1.</source>
        <translation>Los niveles van del 1 al %1.</translation>
    </message>
    <message>
        <source>The daily deal needs a date such as 2030-01-31.</source>
        <translation>El reparto diario necesita una fecha como 2030-01-31.</translation>
    </message>
    <message>
        <source>A grid has 3 to 8 rows, and 3 to 8 columns.</source>
        <translation>Un tablero tiene de 3 a 8 filas y de 3 a 8 columnas.</translation>
    </message>
    <message>
        <source>Versus takes 2 to 4 players, and the other modes take one.</source>
        <translation>Duelo admite de 2 a 4 personas, y los demás modos, una.</translation>
    </message>
    <message>
        <source>Cards can stay up for 0.3 to 10 seconds.</source>
        <translation>Las cartas pueden verse de 0,3 a 10 segundos.</translation>
    </message>
    <message>
        <source>This grid needs %1 pairs, and the deck has %2.</source>
        <translation>Este tablero necesita %1 parejas, y la baraja tiene %2.</translation>
    </message>
    <message>
        <source>Wait until the peek is over.</source>
        <translation>Espera a que termine el vistazo.</translation>
    </message>
    <message>
        <source>There is no card there.</source>
        <translation>Ahí no hay ninguna carta.</translation>
    </message>
    <message>
        <source>That card is already up.</source>
        <translation>Esa carta ya está destapada.</translation>
    </message>
    <message>
        <source>Wait until those two turn back.</source>
        <translation>Espera a que esas dos se tapen.</translation>
    </message>
    <message>
        <source>{name} limped home with empty pockets, and slept for a week.</source>
        <translation>{name} volvió a casa cojeando, con los bolsillos vacíos, y durmió una semana.</translation>
    </message>
    <message>
        <source>{name} limped home with just enough gold for the bandages.</source>
        <translation>{name} volvió a casa cojeando, con el oro justo para las vendas.</translation>
    </message>
    <message>
        <source>{name} limped home rich, and bought a very soft chair.</source>
        <translation>{name} volvió a casa cojeando, con una fortuna, y se compró un sillón muy blandito.</translation>
    </message>
    <message>
        <source>{name} strode home penniless, whistling all the way.</source>
        <translation>{name} volvió a casa a buen paso, sin una moneda y silbando todo el camino.</translation>
    </message>
    <message>
        <source>{name} strode home in good health, with a purse that jingled.</source>
        <translation>{name} volvió a casa a buen paso, con salud y una bolsa tintineante.</translation>
    </message>
    <message>
        <source>{name} strode home healthy and wealthy, and is working on wise.</source>
        <translation>{name} volvió a casa a buen paso, con salud y dinero. Lo del amor está en camino.</translation>
    </message>
    <message>
        <source>Gold</source>
        <translation>Oro</translation>
    </message>
    <message>
        <source>Adventurer</source>
        <translation>Trotamundos</translation>
    </message>
    <message>
        <source>Journey’s end</source>
        <translation>Fin del viaje</translation>
    </message>
    <message>
        <source>This story has no class called “%1”.</source>
        <translation>Esta historia no tiene ninguna clase llamada «%1».</translation>
    </message>
    <message>
        <source>“%1”</source>
        <translation>«%1»</translation>
    </message>
    <message>
        <source> or </source>
        <translation> o </translation>
    </message>
    <message>
        <source>%1 %2</source>
        <translation>%2 %1</translation>
    </message>
    <message>
        <source>at most %1 %2</source>
        <translation>%2 %1 como máximo</translation>
    </message>
    <message>
        <source>Needs: %1</source>
        <translation>Requiere: %1</translation>
    </message>
    <message>
        <source>There is no such quest.</source>
        <translation>Esa misión no existe.</translation>
    </message>
    <message>
        <source>That quest is finished.</source>
        <translation>Esa misión ya está terminada.</translation>
    </message>
    <message>
        <source>There is no such choice.</source>
        <translation>Esa opción no existe.</translation>
    </message>
    <message>
        <source>A match is a single round, or the best of 3 or 5.</source>
        <translation>Una partida es a una ronda, o al mejor de 3 o de 5.</translation>
    </message>
    <message>
        <source>You have thrown already.</source>
        <translation>Ya elegiste tu jugada.</translation>
    </message>
    <message>
        <source>No bot can play Ultimate perfectly. Choose the search bot.</source>
        <translation>Ningún bot juega a la perfección en el modo Supremo. Elige el bot estratega.</translation>
    </message>
    <message>
        <source>There is no such square.</source>
        <translation>Esa casilla no existe.</translation>
    </message>
    <message>
        <source>That square is taken. Choose another.</source>
        <translation>Esa casilla está ocupada. Elige otra.</translation>
    </message>
    <message>
        <source>Play in a board that is lit up.</source>
        <translation>Juega en un tablero iluminado.</translation>
    </message>
    <message>
        <source>The connection to %1 is not safe, so nothing was sent. %2.</source>
        <translation>La conexión con %1 no es segura, así que no se envió nada. %2.</translation>
    </message>
    <message>
        <source>%1 cannot be reached. %2. Check the address, and that you are on its network.</source>
        <translation>No se puede conectar con %1. %2. Comprueba la dirección y que estás en su red.</translation>
    </message>
    <message>
        <source>The reply is too large.</source>
        <translation>La respuesta es demasiado grande.</translation>
    </message>
    <message>
        <source>It did not answer in time</source>
        <translation>No respondió a tiempo</translation>
    </message>
    <message>
        <source>Its status was %1.</source>
        <translation>Su código de estado fue %1.</translation>
    </message>
    <message>
        <source>%1 did not answer as Parlour does. %2</source>
        <translation>%1 no respondió como lo hace Parlour. %2</translation>
    </message>
    <message>
        <source>The server’s copy of that game cannot be shown.</source>
        <translation>No se puede mostrar la copia de esa partida que tiene el servidor.</translation>
    </message>
    <message>
        <source>The connection is down. Try again when it is back.</source>
        <translation>No hay conexión. Prueba de nuevo cuando vuelva.</translation>
    </message>
    <message>
        <source>The host has sent more than Parlour can keep up with.</source>
        <translation>El anfitrión envió más de lo que Parlour puede procesar.</translation>
    </message>
    <message>
        <source>The host has sent something that Parlour cannot read. %1</source>
        <translation>El anfitrión envió algo que Parlour no puede leer. %1</translation>
    </message>
    <message>
        <source>The host is playing a game that needs a newer Parlour.</source>
        <translation>El anfitrión juega a algo que necesita un Parlour más reciente.</translation>
    </message>
    <message>
        <source>The host has sent more than Parlour can show.</source>
        <translation>El anfitrión envió más de lo que Parlour puede mostrar.</translation>
    </message>
    <message>
        <source>The pack has errors, and was not added.</source>
        <translation>El paquete tiene errores y no se añadió.</translation>
    </message>
    <message>
        <source>One of its files came damaged.</source>
        <translation>Uno de sus archivos llegó dañado.</translation>
    </message>
    <message>
        <source>The pack is too large to fetch.</source>
        <translation>El paquete es demasiado grande para descargarlo.</translation>
    </message>
    <message>
        <source>Type an email address, such as robin@example.org.</source>
        <translation>Escribe una dirección de correo, como robin@example.org.</translation>
    </message>
    <message>
        <source>Other players see your name, so it cannot be an email address.</source>
        <translation>Los demás ven tu nombre, así que no puede ser una dirección de correo.</translation>
    </message>
    <message>
        <source>That was too many wrong passwords. Wait a minute, and try again.</source>
        <translation>Demasiadas contraseñas incorrectas. Espera un minuto y prueba de nuevo.</translation>
    </message>
    <message>
        <source>That is not your current password.</source>
        <translation>Esa no es tu contraseña actual.</translation>
    </message>
    <message>
        <source>That is not your account.</source>
        <translation>Esa no es tu cuenta.</translation>
    </message>
    <message>
        <source>The two passwords are not the same.</source>
        <translation>Las dos contraseñas no coinciden.</translation>
    </message>
    <message>
        <source>There is an account with that email already. Sign in instead.</source>
        <translation>Ya hay una cuenta con ese correo. Inicia sesión con ella.</translation>
    </message>
    <message>
        <source>The email or the password is wrong.</source>
        <translation>El correo o la contraseña no son correctos.</translation>
    </message>
    <message>
        <source>The host cannot reach its data. Try again in a moment.</source>
        <translation>El anfitrión no puede acceder a sus datos. Prueba de nuevo en un momento.</translation>
    </message>
    <message>
        <source>limit must be a whole number above 0.</source>
        <translation>limit debe ser un número entero mayor que 0.</translation>
    </message>
    <message>
        <source>after names nothing in this list. Start again without it.</source>
        <translation>after no corresponde a nada de esta lista. Empieza de nuevo sin él.</translation>
    </message>
    <message>
        <source>That was too many tries. Wait a minute, and try again.</source>
        <translation>Demasiados intentos. Espera un minuto y prueba de nuevo.</translation>
    </message>
    <message>
        <source>You have no game with that id.</source>
        <translation>No tienes ninguna partida con ese id.</translation>
    </message>
    <message>
        <source>game.cell.value must be one letter.</source>
        <translation>game.cell.value debe ser una sola letra.</translation>
    </message>
    <message>
        <source>This game has its two marks already.</source>
        <translation>Esta partida ya tiene sus dos marcas.</translation>
    </message>
    <message>
        <source>game.cell.index must be a number from 0 to 8.</source>
        <translation>game.cell.index debe ser un número del 0 al 8.</translation>
    </message>
    <message>
        <source>Another move got there first.</source>
        <translation>Otra jugada llegó antes.</translation>
    </message>
    <message>
        <source>over must be true or false, and after a game’s id.</source>
        <translation>over debe ser true o false, y after, el id de una partida.</translation>
    </message>
    <message>
        <source>This game is played in a room.</source>
        <translation>Esta partida se juega en una sala.</translation>
    </message>
    <message>
        <source>Send game.cell with an index and a value, or game.over.</source>
        <translation>Envía game.cell con index y value, o game.over.</translation>
    </message>
    <message>
        <source>There is no such picture.</source>
        <translation>Esa imagen no existe.</translation>
    </message>
    <message>
        <source>There is no deck called “%1”.</source>
        <translation>No hay ninguna baraja llamada «%1».</translation>
    </message>
    <message>
        <source>after must be the next of an earlier page.</source>
        <translation>after debe ser el next de una página anterior.</translation>
    </message>
    <message>
        <source>You have no finished game with that id.</source>
        <translation>No tienes ninguna partida terminada con ese id.</translation>
    </message>
    <message>
        <source>A board’s key starts with a game’s id, as in memory/free/4x4.</source>
        <translation>La clave de una tabla empieza por el id de un juego, como en memory/free/4x4.</translation>
    </message>
    <message>
        <source>ranking must be score, time or total.</source>
        <translation>ranking debe ser score, time o total.</translation>
    </message>
    <message>
        <source>A room’s code is six letters.</source>
        <translation>El código de una sala tiene seis letras.</translation>
    </message>
    <message>
        <source>The server does not know this key. Ask its operator for the current one.</source>
        <translation>El servidor no conoce esta clave. Pide la actual a quien lo administra.</translation>
    </message>
    <message>
        <source>You are not signed in, or your sign-in has ended. Sign in again.</source>
        <translation>No has iniciado sesión, o tu sesión ha caducado. Iníciala de nuevo.</translation>
    </message>
    <message>
        <source>There is nothing at this address.</source>
        <translation>No hay nada en esta dirección.</translation>
    </message>
    <message>
        <source>This address does not take that method.</source>
        <translation>Esta dirección no admite ese método.</translation>
    </message>
    <message>
        <source>There have been too many sign-ins from your network. Wait a minute.</source>
        <translation>Demasiados inicios de sesión desde tu red. Espera un minuto.</translation>
    </message>
    <message>
        <source>The host is busy. Try again in a moment.</source>
        <translation>El anfitrión está ocupado. Prueba de nuevo en un momento.</translation>
    </message>
    <message>
        <source>That pack is no longer here.</source>
        <translation>Ese paquete ya no está aquí.</translation>
    </message>
    <message>
        <source>A score needs an id of 32 hexadecimal digits, and a game’s board.</source>
        <translation>Una puntuación necesita un id de 32 dígitos hexadecimales y la tabla de un juego.</translation>
    </message>
    <message>
        <source>The host has ended the party.</source>
        <translation>El anfitrión ha terminado la fiesta.</translation>
    </message>
    <message>
        <source>The request took too long to arrive.</source>
        <translation>La solicitud tardó demasiado en llegar.</translation>
    </message>
    <message>
        <source>A form can have up to %1 fields.</source>
        <translation>Un formulario puede tener hasta %1 campos.</translation>
    </message>
    <message>
        <source>Text must not contain a NUL character.</source>
        <translation>El texto no puede contener el carácter NUL.</translation>
    </message>
    <message>
        <source>The form is nested more than %1 deep.</source>
        <translation>El formulario tiene más de %1 niveles anidados.</translation>
    </message>
    <message>
        <source>There are too many connections from your network.</source>
        <translation>Hay demasiadas conexiones desde tu red.</translation>
    </message>
    <message>
        <source>The host is full. Try again in a while.</source>
        <translation>El anfitrión no admite a nadie más. Prueba de nuevo en un rato.</translation>
    </message>
    <message>
        <source>The header is over %1 bytes.</source>
        <translation>El encabezado supera los %1 bytes.</translation>
    </message>
    <message>
        <source>The body is over %1 bytes.</source>
        <translation>El cuerpo supera los %1 bytes.</translation>
    </message>
    <message>
        <source>That is not valid HTTP.</source>
        <translation>Eso no es HTTP válido.</translation>
    </message>
    <message>
        <source>BOT is the room’s own name. Choose another.</source>
        <translation>BOT es el nombre que usa la sala. Elige otro.</translation>
    </message>
    <message>
        <source>The word filter does not allow that name. Choose another.</source>
        <translation>El filtro de palabras no permite ese nombre. Elige otro.</translation>
    </message>
    <message>
        <source>Bold Brave Bright Calm Clever Cosy Dapper Eager Gentle Happy Jolly Keen Kind Lucky Merry Mighty Nimble Plucky Proud Quick Sunny Swift Wise Witty</source>
        <extracomment>Words that go before an animal to make a name, such as &quot;Plucky Otter&quot;. Spaces part them.</extracomment>
        <translation>Audaz Valiente Brillante Sereno Listo Amable Elegante Curioso Gentil Feliz Alegre Atento Noble Simpático Risueño Fuerte Ágil Intrépido Astuto Rápido Radiante Veloz Sabio Ingenioso</translation>
    </message>
    <message>
        <source>Badger Bison Crane Dolphin Falcon Ferret Gecko Hare Heron Ibis Koala Lemur Lynx Marmot Moose Newt Otter Panda Puffin Raven Seal Tapir Walrus Wombat</source>
        <translation>Tejón Bisonte Cisne Delfín Halcón Hurón Geco Conejo Flamenco Ibis Koala Lémur Lince Castor Alce Tritón Mapache Panda Tucán Cuervo Pingüino Tapir Jaguar Erizo</translation>
    </message>
    <message>
        <source>%1 %2</source>
        <comment>name</comment>
        <extracomment>%1 is such a word, and %2 the animal.</extracomment>
        <translation>%2 %1</translation>
    </message>
    <message>
        <source>Type something first.</source>
        <translation>Escribe algo primero.</translation>
    </message>
    <message>
        <source>A line can have up to %1 characters.</source>
        <translation>Una línea puede tener hasta %1 caracteres.</translation>
    </message>
    <message>
        <source>The options are over %1 bytes.</source>
        <translation>Las opciones superan los %1 bytes.</translation>
    </message>
    <message>
        <source>A room needs a seat for a person.</source>
        <translation>Una sala necesita un asiento para una persona.</translation>
    </message>
    <message>
        <source>A seat is “person” or “bot:KIND”.</source>
        <translation>Un asiento es «person» o «bot:KIND».</translation>
    </message>
    <message>
        <source>The host has no space for another room. Try again in a while.</source>
        <translation>El anfitrión no tiene espacio para otra sala. Prueba de nuevo en un rato.</translation>
    </message>
    <message>
        <source>Wait for the welcome.</source>
        <translation>Espera el mensaje welcome.</translation>
    </message>
    <message>
        <source>Your sign-in has ended. Sign in again.</source>
        <translation>Tu sesión ha caducado. Iníciala de nuevo.</translation>
    </message>
    <message>
        <source>There have been too many wrong codes from your network. Wait a minute.</source>
        <translation>Demasiados códigos incorrectos desde tu red. Espera un minuto.</translation>
    </message>
    <message>
        <source>There is no room with that code. It may have closed.</source>
        <translation>No hay ninguna sala con ese código. Puede que se haya cerrado.</translation>
    </message>
    <message>
        <source>No hello came in time.</source>
        <translation>No llegó ningún hello a tiempo.</translation>
    </message>
    <message>
        <source>That was too many messages at once.</source>
        <translation>Demasiados mensajes a la vez.</translation>
    </message>
    <message>
        <source>This host speaks version %1 of the room protocol. One of you needs to update Parlour.</source>
        <translation>Este anfitrión usa la versión %1 del protocolo de salas. Hay que actualizar Parlour en uno de los dos lados.</translation>
    </message>
    <message>
        <source>The first message, and no other, must be a hello.</source>
        <translation>El primer mensaje, y solo ese, debe ser un hello.</translation>
    </message>
    <message>
        <source>You have joined this room from somewhere else.</source>
        <translation>Entraste en esta sala desde otro lugar.</translation>
    </message>
    <message>
        <source>The host could not save that. Reconnecting.</source>
        <translation>El anfitrión no pudo guardar eso. Reconectando.</translation>
    </message>
    <message>
        <source>The bot</source>
        <translation>El bot</translation>
    </message>
    <message>
        <source>Wait until this game is over.</source>
        <translation>Espera a que termine esta partida.</translation>
    </message>
    <message>
        <source>Only the host can do that.</source>
        <translation>Solo puede hacerlo quien administra la sala.</translation>
    </message>
    <message>
        <source>You are no longer in this room.</source>
        <translation>Ya no estás en esta sala.</translation>
    </message>
    <message>
        <source>The room is saving its last game.</source>
        <translation>La sala está guardando su última partida.</translation>
    </message>
    <message>
        <source>This room is locked.</source>
        <translation>Esta sala está bloqueada.</translation>
    </message>
    <message>
        <source>This room has %1 people in it, which is the most it takes.</source>
        <translation>En esta sala hay %1 personas, y no caben más.</translation>
    </message>
    <message>
        <source>This game is full.</source>
        <translation>Esta partida está llena.</translation>
    </message>
    <message>
        <source>This game is full. You can watch and chat, and you will be offered the next free seat.</source>
        <translation>Esta partida está llena. Puedes mirar y chatear, y te ofreceremos el próximo asiento libre.</translation>
    </message>
    <message>
        <source>The room was quiet for a while, and someone else has started it afresh.</source>
        <translation>La sala estuvo un rato inactiva, y otra persona la ha empezado de cero.</translation>
    </message>
    <message>
        <source>You have left the room.</source>
        <translation>Saliste de la sala.</translation>
    </message>
    <message>
        <source>That move is for another match.</source>
        <translation>Esa jugada es de otra partida.</translation>
    </message>
    <message>
        <source>You are watching this game.</source>
        <translation>Estás mirando esta partida.</translation>
    </message>
    <message>
        <source>That is not your seat.</source>
        <translation>Ese no es tu asiento.</translation>
    </message>
    <message>
        <source>sequence is missing.</source>
        <translation>Falta sequence.</translation>
    </message>
    <message>
        <source>The host has muted you.</source>
        <translation>Quien administra la sala te ha silenciado.</translation>
    </message>
    <message>
        <source>Slow down a little.</source>
        <translation>Ve un poco más despacio.</translation>
    </message>
    <message>
        <source>Choose someone else who is in the room.</source>
        <translation>Elige a otra persona que esté en la sala.</translation>
    </message>
    <message>
        <source>The host has removed you.</source>
        <translation>Quien administra la sala te ha expulsado.</translation>
    </message>
    <message>
        <source>This game has no bots.</source>
        <translation>Este juego no tiene bots.</translation>
    </message>
    <message>
        <source>choice is missing.</source>
        <translation>Falta choice.</translation>
    </message>
    <message>
        <source>A password can have up to %1 characters.</source>
        <translation>Una contraseña puede tener hasta %1 caracteres.</translation>
    </message>
    <message>
        <source>The server is out of memory. Try again in a moment.</source>
        <translation>El servidor se quedó sin memoria. Prueba de nuevo en un momento.</translation>
    </message>
    <message>
        <source>That is not a code of six letters, a room’s link, or an address such as 192.168.1.20.</source>
        <translation>Eso no es un código de seis letras, un enlace de sala ni una dirección como 192.168.1.20.</translation>
    </message>
    <message>
        <source>%1 has joined.</source>
        <translation>%1 ha entrado.</translation>
    </message>
    <message>
        <source>%1 has left.</source>
        <translation>%1 ha salido.</translation>
    </message>
    <message>
        <source>%1 has taken a seat.</source>
        <translation>%1 ha tomado asiento.</translation>
    </message>
    <message>
        <source>%1 did not come back in time.</source>
        <translation>%1 no volvió a tiempo.</translation>
    </message>
    <message>
        <source>%1 did not move in time.</source>
        <translation>%1 no jugó a tiempo.</translation>
    </message>
    <message>
        <source>%1 wins!</source>
        <translation>¡%1 gana!</translation>
    </message>
    <message>
        <source>It’s a draw.</source>
        <translation>Empate.</translation>
    </message>
    <message>
        <source>Game over.</source>
        <translation>Fin de la partida.</translation>
    </message>
    <message>
        <source>%1 would like a rematch.</source>
        <translation>%1 quiere la revancha.</translation>
    </message>
    <message>
        <source>The JSON is nested more than %1 deep.</source>
        <translation>El JSON tiene más de %1 niveles anidados.</translation>
    </message>
    <message>
        <source>The host has sent seats that this game does not have.</source>
        <translation>El anfitrión envió asientos que este juego no tiene.</translation>
    </message>
    <message>
        <source>must be true or false</source>
        <translation>debe ser true o false</translation>
    </message>
    <message>
        <source>must be a whole number of at most nine digits</source>
        <translation>debe ser un número entero de nueve dígitos como máximo</translation>
    </message>
    <message>
        <source>must be a whole number</source>
        <translation>debe ser un número entero</translation>
    </message>
    <message>
        <source>must be a number</source>
        <translation>debe ser un número</translation>
    </message>
    <message>
        <source>must be a whole number of milliseconds</source>
        <translation>debe ser un número entero de milisegundos</translation>
    </message>
    <message>
        <source>must be text in double quotes</source>
        <translation>debe ser un texto entre comillas dobles</translation>
    </message>
    <message>
        <source>must not contain a NUL character</source>
        <translation>no puede contener el carácter NUL</translation>
    </message>
    <message>
        <source>must be an object in { }</source>
        <translation>debe ser un objeto entre { }</translation>
    </message>
    <message>
        <source>is missing</source>
        <translation>falta</translation>
    </message>
    <message>
        <source>must be a list in [ ]</source>
        <translation>debe ser una lista entre [ ]</translation>
    </message>
    <message>
        <source>must be one of: %1</source>
        <translation>debe ser uno de estos: %1</translation>
    </message>
    <message>
        <source>Line %1 is not valid JSON: %2.</source>
        <translation>La línea %1 no es JSON válido: %2.</translation>
    </message>
    <message>
        <source>The JSON must be one object in { }.</source>
        <translation>El JSON debe ser un solo objeto entre { }.</translation>
    </message>
    <message>
        <source>This pack has format %1, which needs a newer Parlour.</source>
        <translation>Este paquete tiene el formato %1, que necesita un Parlour más reciente.</translation>
    </message>
    <message>
        <source>Parlour cannot open %1: %2. The file is unchanged. You can play, but nothing will be saved.</source>
        <translation>Parlour no puede abrir %1: %2. El archivo sigue igual. Puedes jugar, pero no se guardará nada.</translation>
    </message>
    <message>
        <source>%1 is read-only. You can play and see your scores, but nothing new will be saved.</source>
        <translation>%1 es de solo lectura. Puedes jugar y ver tus puntuaciones, pero no se guardará nada nuevo.</translation>
    </message>
    <message>
        <source>Parlour is already open in another window. You can play here too, but only that one saves.</source>
        <translation>Parlour ya está abierto en otra ventana. Puedes jugar aquí también, pero solo se guarda en la otra.</translation>
    </message>
    <message>
        <source>Parlour’s saved data is damaged, so it has started afresh. The old file is kept as %1.</source>
        <translation>Los datos guardados de Parlour están dañados, así que ha empezado de cero. El archivo anterior se conserva como %1.</translation>
    </message>
    <message>
        <source>%1 was saved by a newer Parlour, and is left as it is. Update Parlour to use it. Until then you can play, but nothing will be saved.</source>
        <translation>%1 se guardó con un Parlour más reciente y se deja como está. Actualiza Parlour para usarlo. Mientras tanto puedes jugar, pero no se guardará nada.</translation>
    </message>
    <message>
        <source>it is damaged, and cannot be moved</source>
        <translation>está dañado y no se puede mover</translation>
    </message>
    <message>
        <source>The disk is full, so this was not saved. Free some space and play on.</source>
        <translation>El disco está lleno, así que esto no se guardó. Libera espacio y sigue jugando.</translation>
    </message>
    <message>
        <source>Parlour’s saved data is damaged. Start Parlour again: it will keep the old file and make a new one.</source>
        <translation>Los datos guardados de Parlour están dañados. Reinicia Parlour: conservará el archivo anterior y creará uno nuevo.</translation>
    </message>
    <message>
        <source>Parlour could not use its saved data: %1.</source>
        <translation>Parlour no pudo usar sus datos guardados: %1.</translation>
    </message>
    <message>
        <source>The title must be one line of up to %1 letters.</source>
        <translation>El título debe ser una sola línea de hasta %1 letras.</translation>
    </message>
    <message>
        <source>Write a colour as # and six digits or letters, such as #1c4468.</source>
        <translation>Escribe el color con # y seis dígitos o letras, como #1c4468.</translation>
    </message>
    <message>
        <source>An idle time can be from 10 to 3600 seconds.</source>
        <translation>El tiempo de inactividad puede ser de 10 a 3600 segundos.</translation>
    </message>
    <message>
        <source>Opening hours need seven days, with times from 0 to 1439 minutes.</source>
        <translation>El horario de apertura necesita siete días, con horas de 0 a 1439 minutos.</translation>
    </message>
    <message>
        <source>The volume can be from 0 to 100.</source>
        <translation>El volumen puede ir de 0 a 100.</translation>
    </message>
    <message>
        <source>This set-up has format %1, which needs a newer Parlour.</source>
        <translation>Esta configuración tiene el formato %1, que necesita un Parlour más reciente.</translation>
    </message>
    <message>
        <source>That game is no longer stored.</source>
        <translation>Esa partida ya no está guardada.</translation>
    </message>
    <message>
        <source>its backup %1 cannot be written</source>
        <translation>no se puede escribir su copia de seguridad %1</translation>
    </message>
    <message>
        <source>%1 changed while the pack was being added.</source>
        <translation>%1 cambió mientras se añadía el paquete.</translation>
    </message>
    <message>
        <source>A built-in pack has the id “%1”. Give this one another.</source>
        <translation>Un paquete incluido ya tiene el id «%1». Ponle otro a este.</translation>
    </message>
    <message>
        <source>A name cannot hold control characters.</source>
        <translation>Un nombre no puede contener caracteres de control.</translation>
    </message>
    <message>
        <source>A name can have up to %1 letters.</source>
        <translation>Un nombre puede tener hasta %1 letras.</translation>
    </message>
    <message>
        <source>Cannot open %1: %2.</source>
        <translation>No se puede abrir %1: %2.</translation>
    </message>
    <message>
        <source>The database failed: %1.</source>
        <translation>Falló la base de datos: %1.</translation>
    </message>
    <message>
        <source>it was written by a newer Parlour, and is left as it is</source>
        <translation>se creó con un Parlour más reciente y se deja como está</translation>
    </message>
    <message>
        <source>the postgres:// URL is not valid</source>
        <translation>la URL postgres:// no es válida</translation>
    </message>
    <message>
        <source>Qt’s PostgreSQL driver is not installed</source>
        <translation>el controlador PostgreSQL de Qt no está instalado</translation>
    </message>
    <message>
        <source>That venue has been removed.</source>
        <translation>Ese local se ha eliminado.</translation>
    </message>
    <message>
        <source>There is no pack called “%1”.</source>
        <translation>No hay ningún paquete llamado «%1».</translation>
    </message>
    <message>
        <source>This is a replay.</source>
        <translation>Esto es una repetición.</translation>
    </message>
    <message>
        <source>%1 is not a kiosk’s set-up.</source>
        <translation>%1 no es la configuración de un quiosco.</translation>
    </message>
    <message>
        <source>A PIN has 4 to 12 digits.</source>
        <translation>Un PIN tiene de 4 a 12 dígitos.</translation>
    </message>
    <message>
        <source>“%1” has a draft in the Studio. Finish or discard it, then import this again.</source>
        <translation>«%1» tiene un borrador en el Estudio. Termínalo o descártalo, y vuelve a importar esto.</translation>
    </message>
    <message>
        <source>This copy of “%1” is not whole, so the one you have is kept.</source>
        <translation>Esta copia de «%1» está incompleta, así que se conserva la que tienes.</translation>
    </message>
    <message>
        <source>“%1” has problems to fix before it can be played.</source>
        <translation>«%1» tiene errores que corregir antes de jugar.</translation>
    </message>
    <message>
        <source>“%1” is updated. Its scores and saved games are kept.</source>
        <translation>Se actualizó «%1». Sus puntuaciones y partidas guardadas se conservan.</translation>
    </message>
    <message>
        <source>“%1” is ready to play.</source>
        <translation>Ya puedes jugar a «%1».</translation>
    </message>
    <message>
        <source>Parlour cannot write to its data folder: %1.</source>
        <translation>Parlour no puede escribir en su carpeta de datos: %1.</translation>
    </message>
    <message>
        <source>The connection has dropped. Reconnecting…</source>
        <translation>Se cortó la conexión. Reconectando…</translation>
    </message>
    <message>
        <source>%2 has lost the connection, and has %1 s to come back.</source>
        <translation>%2 está sin conexión y perderá la partida en %1 s.</translation>
    </message>
    <message>
        <source>Make your move in %1 s, or you lose.</source>
        <translation>Haz tu jugada o perderás en %1 s.</translation>
    </message>
    <message>
        <source>%2 has %1 s left to move.</source>
        <translation>%2 debe jugar o perderá en %1 s.</translation>
    </message>
    <message>
        <source>This device does not let Parlour host a party: %1.</source>
        <translation>Este dispositivo no deja que Parlour cree una fiesta: %1.</translation>
    </message>
    <message>
        <source>%1 exists already. Choose another name.</source>
        <translation>%1 ya existe. Elige otro nombre.</translation>
    </message>
    <message>
        <source>there is no such file</source>
        <translation>ese archivo no existe</translation>
    </message>
    <message>
        <source>it is damaged, or is not Parlour’s</source>
        <translation>está dañado o no es de Parlour</translation>
    </message>
    <message>
        <source>A race allows 5 to 120 seconds for each chin.</source>
        <translation>Una carrera permite de 5 a 120 segundos por barbilla.</translation>
    </message>
    <message>
        <source>You have had your try at this chin.</source>
        <translation>Ya has usado tu intento con esta barbilla.</translation>
    </message>
    <message>
        <source>This game starts when its players are ready.</source>
        <translation>Este juego empieza cuando todos están listos.</translation>
    </message>
    <message>
        <source>Wait until someone has joined.</source>
        <translation>Espera a que se una alguien.</translation>
    </message>
    <message>
        <source>It has columns for hints or other names, so it was read as a pack of faces.</source>
        <translation>Tiene columnas de pistas u otros nombres, así que se ha leído como un paquete de caras.</translation>
    </message>
    <message>
        <source>The host has turned the chat off.</source>
        <translation>Quien administra la sala ha desactivado el chat.</translation>
    </message>
    <message>
        <source>%1 is a server’s backup, not the app’s.</source>
        <translation>%1 es la copia de seguridad de un servidor, no de la aplicación.</translation>
    </message>
    <message>
        <source>%1 is the app’s backup, not a server’s.</source>
        <translation>%1 es la copia de seguridad de la aplicación, no de un servidor.</translation>
    </message>
    <message>
        <source>room is missing.</source>
        <translation>Falta room.</translation>
    </message>
    <message>
        <source>This game starts when the host says so.</source>
        <translation>Este juego empieza cuando lo decide quien administra la sala.</translation>
    </message>
    <message>
        <source>This sheet names none of the pictures.</source>
        <translation>Esta hoja no nombra ninguna de las imágenes.</translation>
    </message>
    <message>
        <source>The game has been changed.</source>
        <translation>Se ha cambiado de juego.</translation>
    </message>
    <message>
        <source>The pack for this game is no longer on offer. Choose another game.</source>
        <translation>El paquete de este juego se ha eliminado. Elige otro juego.</translation>
    </message>
    <message>
        <source>That seat is on offer to someone who is waiting.</source>
        <translation>Ese sitio se le está ofreciendo a alguien que espera.</translation>
    </message>
    <message>
        <source>There is no bot in that seat.</source>
        <translation>No hay ningún bot en ese sitio.</translation>
    </message>
    <message>
        <source>The win is shared: %1.</source>
        <translation>La victoria se comparte: %1.</translation>
    </message>
    <message>
        <source>The host has ended the game.</source>
        <translation>Quien administra la sala ha terminado la partida.</translation>
    </message>
    <message>
        <source>Make your move, or your turn is skipped in %1 s.</source>
        <translation>Juega, o se saltará tu turno en %1 s.</translation>
    </message>
    <message>
        <source>%2 has lost the connection. The game goes on without them in %1 s.</source>
        <translation>%2 se ha quedado sin conexión. La partida sigue en %1 s.</translation>
    </message>
    <message>
        <source>%2 must move, or their turn is skipped in %1 s.</source>
        <translation>%2 debe jugar, o se saltará su turno en %1 s.</translation>
    </message>
    <message>
        <source>%1 has lost the connection.</source>
        <translation>%1 se ha quedado sin conexión.</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>Puesto</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>Puntos</translation>
    </message>
    <message>
        <source>Right answers</source>
        <translation>Aciertos</translation>
    </message>
    <message>
        <source>Rounds played</source>
        <translation>Rondas jugadas</translation>
    </message>
    <message>
        <source>Round</source>
        <translation>Ronda</translation>
    </message>
    <message>
        <source>Face</source>
        <translation>Cara</translation>
    </message>
    <message>
        <source>Missed by</source>
        <translation>Fallos</translation>
    </message>
    <message>
        <source>Out of</source>
        <translation>De</translation>
    </message>
    <message>
        <source>Answer</source>
        <translation>Respuesta</translation>
    </message>
    <message>
        <source>This link no longer works. Ask for a new one.</source>
        <translation>Este enlace ya no funciona. Pide uno nuevo.</translation>
    </message>
    <message>
        <source>That pack is private, so it cannot be played in a public room.</source>
        <translation>Ese paquete es privado, así que no se puede jugar en una sala pública.</translation>
    </message>
    <message>
        <source>A password needs at least %1 characters.</source>
        <translation>La contraseña necesita al menos %1 caracteres.</translation>
    </message>
    <message>
        <source>No server has ever run on %1, so it cannot replace a server’s data.</source>
        <translation>Ningún servidor ha usado nunca %1, así que no puede sustituir los datos de un servidor.</translation>
    </message>
    <message>
        <source>there is no database of Parlour’s there. Check its name, or start the server once to make one</source>
        <translation>ahí no hay ninguna base de datos de Parlour. Comprueba el nombre, o inicia el servidor una vez para crearla</translation>
    </message>
    <message>
        <source>it holds nothing of Parlour’s. If it once did, restore a backup. To start afresh, delete it</source>
        <translation>no contiene nada de Parlour. Si antes lo tenía, restaura una copia de seguridad. Para empezar de cero, elimínala</translation>
    </message>
    <message>
        <source>There is no venue called “%1”.</source>
        <translation>No hay ningún local llamado «%1».</translation>
    </message>
    <message>
        <source>Won</source>
        <translation>Ganada</translation>
    </message>
    <message>
        <source>Drawn</source>
        <translation>Empate</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>Perdida</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Resultado</translation>
    </message>
    <message>
        <source>Seconds</source>
        <translation>Segundos</translation>
    </message>
    <message>
        <source>it holds the app’s data, not a server’s</source>
        <translation>contiene los datos de la aplicación, no los de un servidor</translation>
    </message>
    <message>
        <source>A pack of this kind can have up to %1 entries. Split it into several.</source>
        <translation>Un paquete de este tipo puede tener hasta %1 entradas. Divídelo en varios.</translation>
    </message>
    <message>
        <source>The host cannot read this room any more. Open a new one.</source>
        <translation>El anfitrión ya no puede leer esta sala. Abre una nueva.</translation>
    </message>
    <message>
        <source>New deck</source>
        <translation>Nueva baraja</translation>
    </message>
    <message>
        <source>Pairs: %1</source>
        <translation>Parejas: %1</translation>
    </message>
    <message>
        <source>Card back</source>
        <translation>Reverso</translation>
    </message>
    <message>
        <source>New faces</source>
        <translation>Nuevas caras</translation>
    </message>
    <message>
        <source>Faces: %1</source>
        <translation>Caras: %1</translation>
    </message>
    <message>
        <source>New story</source>
        <translation>Nueva historia</translation>
    </message>
    <message>
        <source>Quests: %1</source>
        <translation>Misiones: %1</translation>
    </message>
    <message>
        <source>Map</source>
        <translation>Mapa</translation>
    </message>
    <message>
        <source>The right answer was taken for the number of a choice. To be sure, write it as a letter: A, B, C or D.</source>
        <translation>La respuesta correcta se ha leído como el número de una opción. Para asegurarte, escribe una letra: A, B, C o D.</translation>
    </message>
    <message>
        <source>The time “%1” is not 5 to 300 seconds.</source>
        <translation>El tiempo «%1» no está entre 5 y 300 segundos.</translation>
    </message>
    <message>
        <source>This row has no question.</source>
        <translation>Esta fila no tiene pregunta.</translation>
    </message>
    <message>
        <source>This question has no right answer.</source>
        <translation>Esta pregunta no tiene respuesta correcta.</translation>
    </message>
    <message>
        <source>The right answer “%1” is none of this question’s choices.</source>
        <translation>La respuesta correcta «%1» no está entre las opciones.</translation>
    </message>
    <message>
        <source>This will not fit on a phone. Keep it to %1 letters.</source>
        <translation>Esto no cabe en un móvil. No pases de %1 letras.</translation>
    </message>
    <message>
        <source>A question can have up to %1 choices.</source>
        <translation>Una pregunta puede tener hasta %1 opciones.</translation>
    </message>
    <message>
        <source>Two choices are the same: “%1”.</source>
        <translation>Dos opciones son iguales: «%1».</translation>
    </message>
    <message>
        <source>This question has answers of two kinds.</source>
        <translation>Esta pregunta tiene respuestas de dos tipos.</translation>
    </message>
    <message>
        <source>This cannot be less than 0.</source>
        <translation>No puede ser menor que 0.</translation>
    </message>
    <message>
        <source>It takes at least two to make an order.</source>
        <translation>Hacen falta al menos dos para ordenar.</translation>
    </message>
    <message>
        <source>An answer to type must have letters or digits in it.</source>
        <translation>Una respuesta escrita debe tener letras o cifras.</translation>
    </message>
    <message>
        <source>Give one place for each right answer, counted from 1.</source>
        <translation>Indica un lugar por cada respuesta correcta, contando desde 1.</translation>
    </message>
    <message>
        <source>A question can have 5 to 300 seconds.</source>
        <translation>Una pregunta puede durar de 5 a 300 segundos.</translation>
    </message>
    <message>
        <source>What is this?</source>
        <translation>¿Qué es esto?</translation>
    </message>
    <message>
        <source>It has columns for right or wrong answers, so it was read as a quiz.</source>
        <translation>Tiene columnas de respuestas correctas o incorrectas, así que se ha leído como un quiz.</translation>
    </message>
    <message>
        <source>Too few of these questions are short enough for cards.</source>
        <translation>Hay muy pocas preguntas lo bastante cortas para ser cartas.</translation>
    </message>
    <message>
        <source>A quiz asks up to %1 questions at a time.</source>
        <translation>Un quiz hace hasta %1 preguntas cada vez.</translation>
    </message>
    <message>
        <source>There is nothing to ask. A question needs a right answer.</source>
        <translation>No hay nada que preguntar. Una pregunta necesita una respuesta correcta.</translation>
    </message>
    <message>
        <source>There is nothing to ask. A card needs a picture or a second side.</source>
        <translation>No hay nada que preguntar. Una carta necesita una imagen o un segundo lado.</translation>
    </message>
    <message>
        <source>Type an answer first.</source>
        <translation>Primero escribe una respuesta.</translation>
    </message>
    <message>
        <source>Type one number, in digits.</source>
        <translation>Escribe un solo número, en cifras.</translation>
    </message>
    <message>
        <source>Put all of them in order.</source>
        <translation>Ordénalas todas.</translation>
    </message>
    <message>
        <source>Choose one of the answers.</source>
        <translation>Elige una de las respuestas.</translation>
    </message>
    <message>
        <source>You have answered this one.</source>
        <translation>Ya has respondido a esta.</translation>
    </message>
    <message>
        <source>New quiz</source>
        <translation>Nuevo quiz</translation>
    </message>
    <message>
        <source>My quiz</source>
        <translation>Mi quiz</translation>
    </message>
    <message>
        <source>Questions: %1</source>
        <translation>Preguntas: %1</translation>
    </message>
    <message>
        <source>Question %1</source>
        <translation>Pregunta %1</translation>
    </message>
    <message>
        <source>Who is it?</source>
        <translation>¿Quién es?</translation>
    </message>
    <message>
        <source>What goes with this?</source>
        <translation>¿Qué va con esto?</translation>
    </message>
    <message>
        <source>Which picture is it?</source>
        <translation>¿Qué imagen es?</translation>
    </message>
    <message>
        <source>Choose all that are right.</source>
        <translation>Elige todas las correctas.</translation>
    </message>
    <message>
        <source>Tap them in the right order.</source>
        <translation>Tócalas en el orden correcto.</translation>
    </message>
    <message>
        <source>The nearest number wins.</source>
        <translation>Gana el número más cercano.</translation>
    </message>
    <message>
        <source>True</source>
        <translation>Verdadero</translation>
    </message>
    <message>
        <source>False</source>
        <translation>Falso</translation>
    </message>
    <message>
        <source>A move can have 10 to 120 seconds.</source>
        <translation>Una jugada puede durar de 10 a 120 segundos.</translation>
    </message>
    <message>
        <source>There is no such team.</source>
        <translation>Ese equipo no existe.</translation>
    </message>
    <message>
        <source>A vote can have 10 to 120 seconds.</source>
        <translation>Una votación puede durar de 10 a 120 segundos.</translation>
    </message>
    <message>
        <source>Foxes</source>
        <translation>Zorros</translation>
    </message>
    <message>
        <source>Owls</source>
        <translation>Búhos</translation>
    </message>
    <message>
        <source>Pandas</source>
        <translation>Pandas</translation>
    </message>
    <message>
        <source>Frogs</source>
        <translation>Sapos</translation>
    </message>
    <message>
        <source>Lions</source>
        <translation>Leones</translation>
    </message>
    <message>
        <source>Koalas</source>
        <translation>Koalas</translation>
    </message>
    <message>
        <source>Penguins</source>
        <translation>Pingüinos</translation>
    </message>
    <message>
        <source>Octopuses</source>
        <translation>Pulpos</translation>
    </message>
    <message>
        <source>Bot</source>
        <translation>Bot</translation>
    </message>
    <message>
        <source>Player %1</source>
        <translation>Jugador %1</translation>
    </message>
    <message>
        <source>That code has been used, or is too old. Ask the big screen for a new one.</source>
        <translation>Ese código ya se ha usado o ha caducado. Pide otro en la pantalla grande.</translation>
    </message>
    <message>
        <source>This room gives you a name.</source>
        <translation>Esta sala te da un nombre.</translation>
    </message>
    <message>
        <source>There can be 2 to 8 teams.</source>
        <translation>Puede haber de 2 a 8 equipos.</translation>
    </message>
    <message>
        <source>This phone is no longer the remote control.</source>
        <translation>Este móvil ya no es el mando.</translation>
    </message>
    <message>
        <source>A game against strangers cannot be paused.</source>
        <translation>Una partida contra desconocidos no se puede pausar.</translation>
    </message>
    <message>
        <source>Someone has been removed.</source>
        <translation>Se ha expulsado a alguien.</translation>
    </message>
    <message>
        <source>The chat has been cleared.</source>
        <translation>Se ha borrado el chat.</translation>
    </message>
    <message>
        <source>%1 players share the win!</source>
        <translation>¡%1 jugadores comparten la victoria!</translation>
    </message>
    <message>
        <source>The %1 win!</source>
        <translation>¡Ganan los %1!</translation>
    </message>
    <message>
        <source>The best teams are level.</source>
        <translation>Los mejores equipos han empatado.</translation>
    </message>
    <message>
        <source>The story has ended.</source>
        <translation>La historia ha terminado.</translation>
    </message>
    <message>
        <source>Team</source>
        <translation>Equipo</translation>
    </message>
    <message>
        <source>No answer</source>
        <translation>Sin respuesta</translation>
    </message>
    <message>
        <source>Right answer</source>
        <translation>Respuesta correcta</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>Bien</translation>
    </message>
    <message>
        <source>Wrong</source>
        <translation>Mal</translation>
    </message>
    <message>
        <source>Question</source>
        <translation>Pregunta</translation>
    </message>
    <message>
        <source>The beginning</source>
        <translation>El principio</translation>
    </message>
    <message>
        <source>Add a choice, or let the story end here.</source>
        <translation>Añade una opción o deja que la historia acabe aquí.</translation>
    </message>
    <message>
        <source>“%1” has no choices under it.</source>
        <translation>No hay opciones debajo de «%1».</translation>
    </message>
    <message>
        <source>Parlour does not know the encoding “%1”.</source>
        <translation>Parlour no conoce la codificación «%1».</translation>
    </message>
    <message>
        <source>It is not text in the encoding %1. Choose another encoding, or save the file as UTF-8.</source>
        <translation>No es texto en la codificación %1. Elige otra o guarda el archivo como UTF-8.</translation>
    </message>
    <message>
        <source>It is not Unicode, and was read as %1. If letters look wrong, choose another encoding.</source>
        <translation>No es Unicode y se ha leído como %1. Si hay letras mal, elige otra codificación.</translation>
    </message>
    <message>
        <source>“%1” is in several folders: %2. Give its folder too.</source>
        <translation>«%1» está en varias carpetas: %2. Indica también su carpeta.</translation>
    </message>
    <message>
        <source>Card %1 lacks one of its sides.</source>
        <translation>A la carta %1 le falta una cara.</translation>
    </message>
    <message>
        <source>video</source>
        <translation>vídeo</translation>
    </message>
    <message>
        <source>“%1” lacks its text or its right answer.</source>
        <translation>A «%1» le falta el texto o la respuesta correcta.</translation>
    </message>
    <message>
        <source>This H5P file is of the type “%1”. Parlour takes memory games, flashcards, dialog cards and questions with choices.</source>
        <translation>Este archivo H5P es del tipo «%1». Parlour admite juegos de memoria, tarjetas, tarjetas de diálogo y preguntas con opciones.</translation>
    </message>
    <message>
        <source>It has formulas in LaTeX, which are shown as they were typed.</source>
        <translation>Tiene fórmulas en LaTeX, que se muestran tal como se escribieron.</translation>
    </message>
    <message>
        <source>Pasted list</source>
        <translation>Lista pegada</translation>
    </message>
    <message>
        <source>The names in this zip were read as %1. If letters look wrong, choose another encoding.</source>
        <translation>Los nombres de este zip se han leído como %1. Si hay letras mal, elige otra codificación.</translation>
    </message>
    <message>
        <source>These surnames count as answers too, as nobody shares them: %1.</source>
        <translation>Estos apellidos también valen como respuesta, porque no se repiten: %1.</translation>
    </message>
    <message>
        <source>This photo has no name of its own, so it is called “%1”.</source>
        <translation>Esta foto no tiene nombre propio, así que se llama «%1».</translation>
    </message>
    <message>
        <source>The choices were counted from 0, as some right answers are 0.</source>
        <translation>Las opciones se han contado desde 0, porque algunas respuestas correctas son 0.</translation>
    </message>
    <message>
        <source>“%1” is a kind of question that Parlour does not have: %2.</source>
        <translation>«%1» es un tipo de pregunta que Parlour no tiene: %2.</translation>
    </message>
    <message>
        <source>No column holds the questions.</source>
        <translation>Ninguna columna contiene las preguntas.</translation>
    </message>
    <message>
        <source>These look like questions, but no column says which answer is right.</source>
        <translation>Parecen preguntas, pero ninguna columna dice qué respuesta es la correcta.</translation>
    </message>
    <message>
        <source>several gaps</source>
        <translation>varios huecos</translation>
    </message>
    <message>
        <source>matching</source>
        <translation>emparejamiento</translation>
    </message>
    <message>
        <source>no fixed answer</source>
        <translation>sin respuesta fija</translation>
    </message>
    <message>
        <source>%1 is a Twine story, which Parlour cannot read. Press New story in the Studio, and copy each passage into a scene.</source>
        <translation>%1 es una historia de Twine, que Parlour no puede leer. Empieza una historia nueva en el Estudio y copia cada pasaje en una escena.</translation>
    </message>
    <message>
        <source>%1 is an Anki package. In Anki, choose Export and then Notes in Plain Text, and import that.</source>
        <translation>%1 es un paquete de Anki. En Anki, exporta las notas como texto plano e importa ese archivo.</translation>
    </message>
    <message>
        <source>%1 is a kind of workbook that Parlour cannot read. Save it as .xlsx, or copy its cells and paste them into Parlour.</source>
        <translation>%1 es un tipo de libro que Parlour no puede leer. Guárdalo como .xlsx, o copia sus celdas y pégalas en Parlour.</translation>
    </message>
    <message>
        <source>%1 is a document. Open it, copy the list, and paste that into Parlour.</source>
        <translation>%1 es un documento. Ábrelo, copia la lista y pégala en Parlour.</translation>
    </message>
    <message>
        <source>Parlour cannot import %1. It takes pictures, lists, sheets, quizzes, zips, H5P files, quest files and .parlour files.</source>
        <translation>Parlour no puede importar %1. Admite imágenes, listas, hojas, cuestionarios, zips, archivos H5P, archivos de misiones y archivos .parlour.</translation>
    </message>
    <message>
        <source>This row explains the columns.</source>
        <translation>Esta fila explica las columnas.</translation>
    </message>
    <message>
        <source>This row was taken for a total.</source>
        <translation>Esta fila se ha tomado por un total.</translation>
    </message>
    <message>
        <source>Line %1 is empty, so it is no header.</source>
        <translation>La línea %1 está vacía, así que no es un encabezado.</translation>
    </message>
    <message>
        <source>This row is above the list, so it was taken for a title and left out.</source>
        <translation>Esta fila está encima de la lista, así que se ha tomado por un título y se ha omitido.</translation>
    </message>
    <message>
        <source>This row was taken for a header.</source>
        <translation>Esta fila se ha tomado por un encabezado.</translation>
    </message>
    <message>
        <source>No row was taken for a header, so this one is played too.</source>
        <translation>Ninguna fila se ha tomado por encabezado, así que esta también se juega.</translation>
    </message>
    <message>
        <source>“%1” translates nothing that is in the pack.</source>
        <translation>«%1» no traduce nada que esté en el paquete.</translation>
    </message>
    <message>
        <source>“%1” is already translated as “%2”.</source>
        <translation>«%1» ya está traducido como «%2».</translation>
    </message>
    <message>
        <source>It has no column %1.</source>
        <translation>No hay columna %1.</translation>
    </message>
    <message>
        <source>It is not a list in plain text. Open it, copy the list, and paste that into Parlour.</source>
        <translation>No es una lista en texto plano. Abre el archivo, copia la lista y pégala en Parlour.</translation>
    </message>
    <message>
        <source>It has a password, or is in Excel’s old format. Save it as .xlsx, with no password.</source>
        <translation>Tiene contraseña o el formato antiguo de Excel. Guárdalo como .xlsx, sin contraseña.</translation>
    </message>
    <message>
        <source>Line %1 has more than %2 columns.</source>
        <translation>La línea %1 tiene más de %2 columnas.</translation>
    </message>
    <message>
        <source>A quotation mark joins lines %1 to %2 into one row.</source>
        <translation>Unas comillas unen las líneas %1 a %2 en una sola fila.</translation>
    </message>
    <message>
        <source>Each row was split at its first “%1” only.</source>
        <translation>Cada fila se ha dividido solo en su primer «%1».</translation>
    </message>
    <message>
        <source>This line was taken for the rest of line %1.</source>
        <translation>Esta línea se ha tomado por el resto de la línea %1.</translation>
    </message>
    <message>
        <source>“%1” has no other side.</source>
        <translation>«%1» no tiene otra cara.</translation>
    </message>
    <message>
        <source>The workbook is damaged. Open it in your spreadsheet program, and save it again.</source>
        <translation>El libro está dañado. Ábrelo en tu programa de hojas de cálculo y vuelve a guardarlo.</translation>
    </message>
    <message>
        <source>A formula here has no result yet. Open the workbook, and save it again.</source>
        <translation>Aquí hay una fórmula sin resultado. Abre el libro y vuelve a guardarlo.</translation>
    </message>
    <message>
        <source>A cell here shows the error %1.</source>
        <translation>Aquí una celda muestra el error %1.</translation>
    </message>
    <message>
        <source>It has no sheet “%1”, only these: %2.</source>
        <translation>No hay ninguna hoja «%1», solo estas: %2.</translation>
    </message>
    <message>
        <source>Of its sheets (%1), only “%2” was read.</source>
        <translation>De sus hojas (%1), solo se ha leído «%2».</translation>
    </message>
    <message>
        <source>Pictures inside a workbook are not read. Save them beside it, and give their names in a column.</source>
        <translation>Las imágenes de un libro no se leen. Guárdalas a su lado y pon sus nombres en una columna.</translation>
    </message>
    <message>
        <source>Question %1 lacks its text or its right answer.</source>
        <translation>A la pregunta %1 le falta el texto o la respuesta correcta.</translation>
    </message>
    <message>
        <source>Nothing comes after this choice, so the story just stops.</source>
        <translation>No hay nada tras esta opción, así que la historia se corta.</translation>
    </message>
    <message>
        <source>“%1” has no other side, so it is paired with itself.</source>
        <translation>«%1» no tiene otra cara, así que hace pareja consigo mismo.</translation>
    </message>
    <message>
        <source>This is still the name of the photo’s file.</source>
        <translation>Este sigue siendo el nombre del archivo de la foto.</translation>
    </message>
    <message>
        <source>These questions are too long for cards.</source>
        <translation>Estas preguntas son demasiado largas para cartas.</translation>
    </message>
    <message>
        <source>A story cannot be printed.</source>
        <translation>Una historia no se puede imprimir.</translation>
    </message>
    <message>
        <source>(Number them in order.)</source>
        <translation>(Numéralas en orden.)</translation>
    </message>
    <message>
        <source>(Tick all that are right.)</source>
        <translation>(Marca todas las correctas.)</translation>
    </message>
    <message>
        <source>(Listen.)</source>
        <translation>(Escucha.)</translation>
    </message>
    <message>
        <source>These cards have only one side, so there is nothing to ask.</source>
        <translation>Estas cartas solo tienen una cara, así que no hay nada que preguntar.</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>Answers: %1</source>
        <translation>Respuestas: %1</translation>
    </message>
    <message>
        <source>Its names are not in the encoding %1.</source>
        <translation>Sus nombres no están en la codificación %1.</translation>
    </message>
    <message>
        <source>The end</source>
        <translation>Fin</translation>
    </message>
    <message>
        <source>The right answer was taken for a choice’s own words, not its number.</source>
        <translation>La respuesta correcta se ha tomado por el texto de una opción, no por su número.</translation>
    </message>
    <message>
        <source>Two choices here are the same. In GIFT, write \ before = ~ or # in an answer.</source>
        <translation>Aquí hay dos opciones iguales. En GIFT, escribe \ antes de = ~ o # en una respuesta.</translation>
    </message>
    <message>
        <source>Each question here takes several rows. Put it in one, with a column for each choice.</source>
        <translation>Aquí cada pregunta ocupa varias filas. Ponla en una, con una columna para cada opción.</translation>
    </message>
    <message>
        <source>Of its columns, number %1 was taken for the other side.</source>
        <translation>La columna %1 se ha tomado por la otra cara.</translation>
    </message>
    <message>
        <source>Each line was split in two, though it may be one word. If so, choose no separator.</source>
        <translation>Cada línea se ha dividido en dos, aunque quizá sea una sola palabra. En ese caso, no elijas ningún separador.</translation>
    </message>
    <message>
        <source>Line %1 has a text of more than %2 letters.</source>
        <translation>La línea %1 tiene un texto de más de %2 caracteres.</translation>
    </message>
    <message>
        <source>The host does not offer that for playing alone.</source>
        <translation>El anfitrión no ofrece eso para jugar a solas.</translation>
    </message>
    <message>
        <source>This room is for one person.</source>
        <translation>Esta sala es para una sola persona.</translation>
    </message>
    <message>
        <source>Its labels are long, so each picture will open with its whole label.</source>
        <translation>Sus cartelas son largas, así que cada imagen se abrirá con toda su cartela.</translation>
    </message>
    <message>
        <source>It is not Unicode, and was read as %1. If letters look wrong, save it as CSV UTF-8.</source>
        <translation>No es Unicode y se leyó como %1. Si alguna letra se ve mal, guárdala como CSV UTF-8.</translation>
    </message>
    <message>
        <source>None of the texts is in it. One column must have them as they are now.</source>
        <translation>No contiene ninguno de los textos. Una columna debe tenerlos tal como están ahora.</translation>
    </message>
    <message>
        <source>“%1” is not one of the texts.</source>
        <translation>«%1» no es ninguno de los textos.</translation>
    </message>
    <message>
        <source>No column is headed by a language, such as “Deutsch”.</source>
        <translation>Ninguna columna lleva un idioma por título, como «English».</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>Texto</translation>
    </message>
    <message>
        <source>A kiosk’s status has too many packs, or a text that is not one short line.</source>
        <translation>El estado de un quiosco tiene demasiados paquetes, o un texto que no es una línea corta.</translation>
    </message>
    <message>
        <source>Initials are one to three letters.</source>
        <translation>Las iniciales son de una a tres letras.</translation>
    </message>
    <message>
        <source>The welcome can have up to %1 letters.</source>
        <translation>La bienvenida puede tener hasta %1 caracteres.</translation>
    </message>
    <message>
        <source>The home page has room for %1 tiles.</source>
        <translation>En la página de inicio caben %1 fichas.</translation>
    </message>
    <message>
        <source>The welcome screen takes up to %1 pictures.</source>
        <translation>La pantalla de bienvenida admite hasta %1 imágenes.</translation>
    </message>
    <message>
        <source>A name can stay for 1 to 366 days.</source>
        <translation>Un nombre puede durar de 1 a 366 días.</translation>
    </message>
    <message>
        <source>There is no room for this picture, or those after it.</source>
        <translation>No hay sitio para esta imagen ni para las siguientes.</translation>
    </message>
    <message>
        <source>No picture was added.</source>
        <translation>No se añadió ninguna imagen.</translation>
    </message>
    <message>
        <source>One of this set-up’s pictures is missing or damaged.</source>
        <translation>Una imagen de esta configuración falta o está dañada.</translation>
    </message>
    <message>
        <source>Better together</source>
        <translation>Mejor en compañía</translation>
    </message>
    <message>
        <source>Finish a game with another person.</source>
        <translation>Termina una partida con otra persona.</translation>
    </message>
    <message>
        <source>A bit of everything</source>
        <translation>Un poco de todo</translation>
    </message>
    <message>
        <source>Finish every one of the games.</source>
        <translation>Termina una partida de cada juego.</translation>
    </message>
    <message>
        <source>Part of the furniture</source>
        <translation>Como de la casa</translation>
    </message>
    <message>
        <source>Finish 50 games.</source>
        <translation>Termina 50 partidas.</translation>
    </message>
    <message>
        <source>Hello! Have we met? I forget.</source>
        <translation>¡Hola! ¿Nos conocemos? No me acuerdo.</translation>
    </message>
    <message>
        <source>What fun! What were we playing?</source>
        <translation>¡Qué divertido! ¿A qué jugábamos?</translation>
    </message>
    <message>
        <source>I don’t miss much.</source>
        <translation>Se me escapan pocas.</translation>
    </message>
    <message>
        <source>You kept me on my claws. Again?</source>
        <translation>Me has hecho aletear. ¿Otra?</translation>
    </message>
    <message>
        <source>I have never made a mistake. So far.</source>
        <translation>Nunca me he equivocado. De momento.</translation>
    </message>
    <message>
        <source>Beep. I enjoyed that. Is that normal?</source>
        <translation>Bip. Me ha gustado. ¿Es normal?</translation>
    </message>
    <message>
        <source>I only know a few chins, but I’ll try!</source>
        <translation>Conozco pocas barbillas, ¡pero lo intento!</translation>
    </message>
    <message>
        <source>So many chins! One more go?</source>
        <translation>¡Cuántas barbillas! ¿Una más?</translation>
    </message>
    <message>
        <source>I never forget a chin.</source>
        <translation>Nunca olvido una barbilla.</translation>
    </message>
    <message>
        <source>A fine eye you have. Once more?</source>
        <translation>Tienes buen ojo. ¿Otra vez?</translation>
    </message>
    <message>
        <source>Even I don’t know what I’ll throw!</source>
        <translation>¡Ni yo sé qué voy a sacar!</translation>
    </message>
    <message>
        <source>Boing! Let’s go again!</source>
        <translation>¡Boing! ¡Otra vez!</translation>
    </message>
    <message>
        <source>I am watching your habits.</source>
        <translation>Me fijo en tus costumbres.</translation>
    </message>
    <message>
        <source>I have made notes. Another?</source>
        <translation>He tomado nota. ¿Otra?</translation>
    </message>
    <message>
        <source>Wake me when it’s my turn.</source>
        <translation>Despiértame cuando me toque.</translation>
    </message>
    <message>
        <source>That was nice. Another, or a nap?</source>
        <translation>Ha estado bien. ¿Otra, o una siesta?</translation>
    </message>
    <message>
        <source>I can spot two in a row. Mostly.</source>
        <translation>Veo venir dos en raya. Casi siempre.</translation>
    </message>
    <message>
        <source>Good game! I need a snack.</source>
        <translation>¡Buena partida! Necesito picar algo.</translation>
    </message>
    <message>
        <source>I like to think things through.</source>
        <translation>Me gusta pensarlo bien.</translation>
    </message>
    <message>
        <source>Hmm. I shall think about that one.</source>
        <translation>Mmm. Voy a darle vueltas.</translation>
    </message>
    <message>
        <source>Good eye</source>
        <translation>Buen ojo</translation>
    </message>
    <message>
        <source>Name ten faces in one game of Whose Chin?</source>
        <translation>Acierta diez caras en una partida de «¿De quién es la barbilla?».</translation>
    </message>
    <message>
        <source>Seal of approval</source>
        <translation>Sello de aprobación</translation>
    </message>
    <message>
        <source>Win a game of Whose Chin? on your own.</source>
        <translation>Gana en solitario a «¿De quién es la barbilla?».</translation>
    </message>
    <message>
        <source>Animal spotter</source>
        <translation>Tras las huellas</translation>
    </message>
    <message>
        <source>Win with the animal chins.</source>
        <translation>Gana con las barbillas de animales.</translation>
    </message>
    <message>
        <source>Chin detective</source>
        <translation>Detective de barbillas</translation>
    </message>
    <message>
        <source>Against the clock</source>
        <translation>Como un rayo</translation>
    </message>
    <message>
        <source>Finish a game of How fast?</source>
        <translation>Termina una partida de Contrarreloj.</translation>
    </message>
    <message>
        <source>First pairs</source>
        <translation>Primeras parejas</translation>
    </message>
    <message>
        <source>Find all the pairs in a game of Memory.</source>
        <translation>Encuentra todas las parejas en Memoria.</translation>
    </message>
    <message>
        <source>Never forgets</source>
        <translation>Memoria de elefante</translation>
    </message>
    <message>
        <source>Get three stars in Memory.</source>
        <translation>Consigue tres estrellas en Memoria.</translation>
    </message>
    <message>
        <source>Wild thing</source>
        <translation>¡Comodín!</translation>
    </message>
    <message>
        <source>Win a level with the wild card.</source>
        <translation>Gana un nivel con el comodín.</translation>
    </message>
    <message>
        <source>Good things come in threes</source>
        <translation>No hay dos sin tres</translation>
    </message>
    <message>
        <source>Win a level with threes.</source>
        <translation>Gana un nivel con tríos.</translation>
    </message>
    <message>
        <source>All ears</source>
        <translation>Todo oídos</translation>
    </message>
    <message>
        <source>Win a level with pairs by sound.</source>
        <translation>Gana un nivel de parejas de oído.</translation>
    </message>
    <message>
        <source>Keep your eye on it</source>
        <translation>Sin perderlas de vista</translation>
    </message>
    <message>
        <source>Win a level where the cards trade places.</source>
        <translation>Gana un nivel en el que las cartas cambian de sitio.</translation>
    </message>
    <message>
        <source>To the castle</source>
        <translation>Hasta el castillo</translation>
    </message>
    <message>
        <source>Win the last level of the journey.</source>
        <translation>Gana el último nivel del viaje.</translation>
    </message>
    <message>
        <source>Daily helping</source>
        <translation>Ración diaria</translation>
    </message>
    <message>
        <source>Finish the day’s cards on five different days.</source>
        <translation>Termina el reparto diario en cinco días distintos.</translation>
    </message>
    <message>
        <source>The big one</source>
        <translation>El pez gordo</translation>
    </message>
    <message>
        <source>Clear a board of 64 cards in Free play.</source>
        <translation>Despeja un tablero de 64 cartas en modo Libre.</translation>
    </message>
    <message>
        <source>One of the players can have a head start of 1 to 10 pairs.</source>
        <translation>Un jugador puede tener de 1 a 10 parejas de ventaja.</translation>
    </message>
    <message>
        <source>Reach the end of a story.</source>
        <translation>Llega al final de una historia.</translation>
    </message>
    <message>
        <source>What if?</source>
        <translation>¿Y si…?</translation>
    </message>
    <message>
        <source>Find three different endings.</source>
        <translation>Descubre tres finales distintos.</translation>
    </message>
    <message>
        <source>Bookworm</source>
        <translation>Ratón de biblioteca</translation>
    </message>
    <message>
        <source>Reach the end of three different stories.</source>
        <translation>Llega al final de tres historias distintas.</translation>
    </message>
    <message>
        <source>Every path</source>
        <translation>Todos los caminos</translation>
    </message>
    <message>
        <source>Find ten different endings.</source>
        <translation>Descubre diez finales distintos.</translation>
    </message>
    <message>
        <source>{name} was carried home with nothing but a good story.</source>
        <translation>A {name} le llevaron a casa sin más que una buena historia.</translation>
    </message>
    <message>
        <source>{name} was carried home, and had just enough to pay the doctor.</source>
        <translation>A {name} le llevaron a casa con lo justo para pagar al médico.</translation>
    </message>
    <message>
        <source>{name} was carried home rich, and counted it all from bed.</source>
        <translation>A {name} le llevaron a casa con una fortuna, y la contó desde la cama.</translation>
    </message>
    <message>
        <source>Curious</source>
        <translation>Curiosidad</translation>
    </message>
    <message>
        <source>Finish a quiz.</source>
        <translation>Termina un quiz.</translation>
    </message>
    <message>
        <source>Top of the class</source>
        <translation>Sobresaliente</translation>
    </message>
    <message>
        <source>Get three stars in a quiz.</source>
        <translation>Consigue tres estrellas en un quiz.</translation>
    </message>
    <message>
        <source>Busy bee</source>
        <translation>Abeja trabajadora</translation>
    </message>
    <message>
        <source>Practise a quiz three times.</source>
        <translation>Termina de practicar tres veces.</translation>
    </message>
    <message>
        <source>This and that</source>
        <translation>De aquí y de allá</translation>
    </message>
    <message>
        <source>Finish quizzes on three different packs.</source>
        <translation>Termina un quiz con tres paquetes distintos.</translation>
    </message>
    <message>
        <source>Rock on</source>
        <translation>Como una roca</translation>
    </message>
    <message>
        <source>Win at Rock Paper Scissors.</source>
        <translation>Gana a piedra, papel o tijera.</translation>
    </message>
    <message>
        <source>Snip snap</source>
        <translation>Tris tras</translation>
    </message>
    <message>
        <source>Win a best of five.</source>
        <translation>Gana al mejor de 5.</translation>
    </message>
    <message>
        <source>Mind reader</source>
        <translation>Telépata</translation>
    </message>
    <message>
        <source>Beat the bot that learns your habits.</source>
        <translation>Gana al bot que aprende tus costumbres.</translation>
    </message>
    <message>
        <source>Three in a row</source>
        <translation>Tres seguidas</translation>
    </message>
    <message>
        <source>Win at Tic-tac-toe.</source>
        <translation>Gana al tres en raya.</translation>
    </message>
    <message>
        <source>Nobody gets past</source>
        <translation>Por aquí no pasa nadie</translation>
    </message>
    <message>
        <source>Draw with the perfect bot at Tic-tac-toe.</source>
        <translation>Empata al tres en raya con el bot perfecto.</translation>
    </message>
    <message>
        <source>Nine boards at once</source>
        <translation>Nueve tableros a la vez</translation>
    </message>
    <message>
        <source>Win a game of Ultimate.</source>
        <translation>Gana una partida de Supremo.</translation>
    </message>
    <message>
        <source>A HEIC picture needs the library libheif, which is not installed.</source>
        <translation>Una imagen HEIC necesita la biblioteca libheif, que no está instalada.</translation>
    </message>
    <message>
        <source>Win a hard game of Whose Chin? on your own.</source>
        <translation>Gana a solas una partida difícil de «¿De quién es la barbilla?».</translation>
    </message>
    <message>
        <source>“%1” has no translation (%2), so it stays as it is.</source>
        <translation>«%1» no tiene traducción (%2), así que se queda igual.</translation>
    </message>
</context>
<context>
    <name>parlour::AccountRequests</name>
    <message>
        <source>Type the server’s address, such as parlour.example.org or 192.168.1.20.</source>
        <translation>Escribe la dirección del servidor, como parlour.example.org o 192.168.1.20.</translation>
    </message>
    <message>
        <source>That is a party, not a server. Join it from Play together.</source>
        <translation>Eso es una fiesta, no un servidor. Entra desde «Jugar juntos».</translation>
    </message>
    <message>
        <source>Connected to %1.</source>
        <translation>Conexión establecida con %1.</translation>
    </message>
    <message>
        <source>This device no longer uses a server.</source>
        <translation>Este dispositivo ya no usa ningún servidor.</translation>
    </message>
    <message>
        <source>The two passwords are not the same.</source>
        <translation>Las dos contraseñas no coinciden.</translation>
    </message>
    <message>
        <source>Your account is ready. Welcome, %1!</source>
        <translation>Tu cuenta está lista. ¡Te damos la bienvenida, %1!</translation>
    </message>
    <message>
        <source>Type your email and your password.</source>
        <translation>Escribe tu correo y tu contraseña.</translation>
    </message>
    <message>
        <source>You are signed in as %1.</source>
        <translation>Iniciaste sesión como %1.</translation>
    </message>
    <message>
        <source>Your password is changed. Your other devices are signed out.</source>
        <translation>Contraseña cambiada. Se cerró la sesión en tus otros dispositivos.</translation>
    </message>
    <message>
        <source>Your account and its games are deleted.</source>
        <translation>Se eliminaron tu cuenta y sus partidas.</translation>
    </message>
    <message>
        <source>Other players now see you as %1.</source>
        <translation>Ahora los demás te ven como %1.</translation>
    </message>
    <message>
        <source>You are signed out.</source>
        <translation>Sesión cerrada.</translation>
    </message>
</context>
<context>
    <name>parlour::ChinModel</name>
    <message>
        <source>Five named! Have another pass.</source>
        <translation>¡Cinco aciertos! Toma otro pase.</translation>
    </message>
    <message>
        <source>Ten, and halfway there! Have another pass.</source>
        <translation>¡Diez, ya vas por la mitad! Toma otro pase.</translation>
    </message>
    <message>
        <source>Fifteen! Chin up, five to go. Have another pass.</source>
        <translation>¡Quince! Barbilla en alto, que faltan cinco. Toma otro pase.</translation>
    </message>
    <message>
        <source>Spot on!</source>
        <translation>¡Exacto!</translation>
    </message>
    <message>
        <source>That’s the chin!</source>
        <translation>¡Esa es la barbilla!</translation>
    </message>
    <message>
        <source>Jaw-dropping!</source>
        <translation>¡Me dejas con la boca abierta!</translation>
    </message>
    <message>
        <source>You know your chins!</source>
        <translation>¡Tú sí sabes de barbillas!</translation>
    </message>
    <message>
        <source>First class!</source>
        <translation>¡De primera!</translation>
    </message>
    <message>
        <source>What an eye!</source>
        <translation>¡Qué ojo!</translation>
    </message>
    <message>
        <source>The very same!</source>
        <translation>¡En persona!</translation>
    </message>
    <message>
        <source>Chin-credible!</source>
        <translation>¡Barbilloso!</translation>
    </message>
    <message>
        <source>Close enough! It is spelled:</source>
        <translation>¡Lo damos por bueno! Se escribe:</translation>
    </message>
    <message>
        <source>So close! Check the spelling.</source>
        <translation>¡Casi! Revisa cómo se escribe.</translation>
    </message>
    <message>
        <source>Still close. Check the spelling.</source>
        <translation>Sigues cerca. Revisa cómo se escribe.</translation>
    </message>
    <message>
        <source>Check the spelling. That one counted as wrong.</source>
        <translation>Revisa cómo se escribe. Esta vez contó como fallo.</translation>
    </message>
    <message>
        <source>Not this time. It was:</source>
        <translation>Esta vez no. Era:</translation>
    </message>
    <message>
        <source>Not that one. Chin up!</source>
        <translation>No es. ¡Barbilla en alto!</translation>
    </message>
    <message>
        <source>A fine guess, but no.</source>
        <translation>Buen intento, pero no.</translation>
    </message>
    <message>
        <source>No, have another look.</source>
        <translation>No, mira otra vez.</translation>
    </message>
    <message>
        <source>Take it on the chin, and try again.</source>
        <translation>Al mal tiempo, buena barbilla. Prueba otra vez.</translation>
    </message>
    <message>
        <source>A tricky one. It was:</source>
        <translation>Esta era difícil. Era:</translation>
    </message>
    <message>
        <source>Time’s up! It was:</source>
        <translation>¡Tiempo! Era:</translation>
    </message>
    <message>
        <source>Fifteen, and five to go! Have another pass.</source>
        <translation>¡Quince, y faltan cinco! Toma otro pase.</translation>
    </message>
    <message>
        <source>Who is it?</source>
        <translation>¿Quién es?</translation>
    </message>
</context>
<context>
    <name>parlour::DraftJobs</name>
    <message>
        <source>Added: %1</source>
        <translation>Añadidas: %1</translation>
    </message>
    <message>
        <source>Adding the file…</source>
        <translation>Añadiendo el archivo…</translation>
    </message>
    <message>
        <source>The file is added.</source>
        <translation>Archivo añadido.</translation>
    </message>
    <message>
        <source>Getting it ready…</source>
        <translation>Preparando…</translation>
    </message>
    <message>
        <source>Saving…</source>
        <translation>Guardando…</translation>
    </message>
    <message>
        <source>Deleting…</source>
        <translation>Eliminando…</translation>
    </message>
    <message>
        <source>Adding…</source>
        <translation>Añadiendo…</translation>
    </message>
</context>
<context>
    <name>parlour::Enrolment</name>
    <message>
        <source>Type the server’s address, such as games.example.org or 192.168.1.5:4741.</source>
        <translation>Escribe la dirección del servidor, como games.example.org o 192.168.1.5:4741.</translation>
    </message>
    <message>
        <source>Type the venue’s key.</source>
        <translation>Escribe la clave del local.</translation>
    </message>
</context>
<context>
    <name>parlour::FateTable</name>
    <message>
        <source>%1 under %2</source>
        <translation>%1 por debajo de %2</translation>
    </message>
    <message>
        <source>%1 %2 or more</source>
        <translation>%1 de %2 o más</translation>
    </message>
    <message>
        <source>%1 from %2 to %3</source>
        <translation>%1 de %2 a %3</translation>
    </message>
    <message>
        <source>For everyone</source>
        <translation>Para todos</translation>
    </message>
</context>
<context>
    <name>parlour::Files</name>
    <message>
        <source>Home</source>
        <translation>Carpeta personal</translation>
    </message>
</context>
<context>
    <name>parlour::ImportPreview</name>
    <message>
        <source>More notes like these: %1</source>
        <translation>Más avisos como estos: %1</translation>
    </message>
</context>
<context>
    <name>parlour::Jobs</name>
    <message>
        <source>Cancelled. Nothing has changed.</source>
        <translation>Cancelado. No ha cambiado nada.</translation>
    </message>
    <message>
        <source>Exporting…</source>
        <translation>Exportando…</translation>
    </message>
    <message>
        <source>Saved as %1</source>
        <translation>Guardado como %1</translation>
    </message>
</context>
<context>
    <name>parlour::KioskFiles</name>
    <message>
        <source>Importing…</source>
        <translation>Importando…</translation>
    </message>
    <message>
        <source>The set-up is in place.</source>
        <translation>Configuración aplicada.</translation>
    </message>
    <message>
        <source>Pictures added: %1</source>
        <translation>Imágenes añadidas: %1</translation>
    </message>
</context>
<context>
    <name>parlour::KioskSettings</name>
    <message>
        <source>The kiosk’s set-up cannot be read, so it runs with the plain one. %1</source>
        <translation>No se puede leer la configuración del quiosco, así que funciona con la básica. %1</translation>
    </message>
</context>
<context>
    <name>parlour::Leaderboard</name>
    <message>
        <source>A visitor</source>
        <translation>Un visitante</translation>
    </message>
</context>
<context>
    <name>parlour::MemoryModel</name>
    <message>
        <source>Wild card</source>
        <translation>Comodín</translation>
    </message>
    <message>
        <source>Sound %1</source>
        <translation>Sonido %1</translation>
    </message>
</context>
<context>
    <name>parlour::MemoryModes</name>
    <message numerus="yes">
        <source>%n-second peek</source>
        <translation>
            <numerusform>Vistazo de %n segundo</numerusform>
            <numerusform>Vistazo de %n segundos</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 on the clock</source>
        <translation>%1 de tiempo</translation>
    </message>
    <message numerus="yes">
        <source>%n flip(s)</source>
        <translation>
            <numerusform>%n giro</numerusform>
            <numerusform>%n giros</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>parlour::Offer</name>
    <message>
        <source>That would leave visitors nothing to play. Offer something else first.</source>
        <translation>Así no quedaría nada a lo que jugar. Ofrece antes otra cosa.</translation>
    </message>
</context>
<context>
    <name>parlour::PendingImport</name>
    <message>
        <source>Copy a list first: cells from a spreadsheet, or lines such as “dog - Hund”.</source>
        <translation>Copia primero una lista: celdas de una hoja de cálculo o líneas como «dog - perro».</translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation>Leyendo…</translation>
    </message>
    <message>
        <source>Importing…</source>
        <translation>Importando…</translation>
    </message>
</context>
<context>
    <name>parlour::PinLock</name>
    <message>
        <source>That is not the PIN.</source>
        <translation>Ese no es el PIN.</translation>
    </message>
    <message>
        <source>The two PINs differ. Start again.</source>
        <translation>Los dos PIN no coinciden. Empieza de nuevo.</translation>
    </message>
</context>
<context>
    <name>parlour::Profiles</name>
    <message>
        <source>Someone here is already called %1.</source>
        <translation>Aquí ya hay alguien que se llama %1.</translation>
    </message>
    <message>
        <source>Guest</source>
        <translation>Visitante</translation>
    </message>
    <message>
        <source>Player %1</source>
        <translation>Jugador %1</translation>
    </message>
    <message>
        <source>Solo</source>
        <translation>A solas</translation>
    </message>
    <message>
        <source>In a group</source>
        <translation>En grupo</translation>
    </message>
    <message>
        <source>A friend</source>
        <translation>Otra persona</translation>
    </message>
</context>
<context>
    <name>parlour::QuestModel</name>
    <message>
        <source>Success! You needed %1, and got %2.</source>
        <translation>¡Lo lograste! Necesitabas %1 y sacaste %2.</translation>
    </message>
    <message>
        <source>Bad luck. You needed %1, and got %2.</source>
        <translation>Mala suerte. Necesitabas %1 y sacaste %2.</translation>
    </message>
    <message>
        <source>%1, counting %2 for %3</source>
        <translation>%1, contando %2 por %3</translation>
    </message>
    <message>
        <source>%1 or %2</source>
        <translation>%1 o %2</translation>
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
        <translation>Escribe el código, el enlace o la dirección de una sala.</translation>
    </message>
    <message>
        <source>A code alone needs a server. For a party, press Find nearby, or type the address on the host’s screen.</source>
        <translation>Para usar solo un código hace falta un servidor. Para una fiesta, pulsa «Buscar cerca» o escribe la dirección que sale en la pantalla del anfitrión.</translation>
    </message>
    <message>
        <source>That party is locked.</source>
        <translation>Esa fiesta está bloqueada.</translation>
    </message>
    <message>
        <source>That is a server, and this device uses another. Stop using that one first, or join by a room’s link.</source>
        <translation>Eso es un servidor, y este dispositivo usa otro. Deja primero el actual, o entra con el enlace de una sala.</translation>
    </message>
    <message>
        <source>That pack is on a server, and this device uses another. Stop using that one first.</source>
        <translation>Ese paquete está en un servidor, y este dispositivo usa otro. Deja de usar ese primero.</translation>
    </message>
    <message>
        <source>Host</source>
        <translation>Crear una sala</translation>
    </message>
</context>
<context>
    <name>parlour::RpsModel</name>
    <message>
        <source>A tie. Throw again!</source>
        <translation>Empate. ¡Otra vez!</translation>
    </message>
    <message>
        <source>Rock smashes scissors</source>
        <translation>La piedra rompe la tijera</translation>
    </message>
    <message>
        <source>Paper covers rock</source>
        <translation>El papel envuelve la piedra</translation>
    </message>
    <message>
        <source>Scissors cut paper</source>
        <translation>La tijera corta el papel</translation>
    </message>
</context>
<context>
    <name>parlour::Server</name>
    <message>
        <source>It has no decks beyond the ones on this device.</source>
        <translation>No tiene más barajas que las de este dispositivo.</translation>
    </message>
    <message>
        <source>Decks from this server, ready in Memory: %1</source>
        <translation>Barajas de este servidor, listas en Memoria: %1</translation>
    </message>
    <message>
        <source>Looking for decks…</source>
        <translation>Buscando barajas…</translation>
    </message>
</context>
<context>
    <name>parlour::Session</name>
    <message>
        <source>This game cannot be shown. Its host may have a newer Parlour. %1</source>
        <translation>No se puede mostrar esta partida. Puede que el anfitrión tenga un Parlour más nuevo. %1</translation>
    </message>
</context>
<context>
    <name>parlour::StaffLock</name>
    <message>
        <source>The staff PIN cannot be read. Set a new one with --set-pin.</source>
        <translation>No se puede leer el PIN del personal. Pon uno nuevo con --set-pin.</translation>
    </message>
</context>
<context>
    <name>parlour::Studio</name>
    <message>
        <source>Making a pack…</source>
        <translation>Creando un paquete…</translation>
    </message>
    <message>
        <source>%1 (copy)</source>
        <translation>%1 (copia)</translation>
    </message>
    <message>
        <source>Opening the pack…</source>
        <translation>Abriendo el paquete…</translation>
    </message>
    <message>
        <source>Deleting…</source>
        <translation>Eliminando…</translation>
    </message>
</context>
<context>
    <name>parlour::TranslationTable</name>
    <message>
        <source>Reading…</source>
        <translation>Leyendo…</translation>
    </message>
    <message>
        <source>Translations read: %1</source>
        <translation>Traducciones leídas: %1</translation>
    </message>
</context>
<context>
    <name>parlour::VoteModel</name>
    <message>
        <source>Back to the map</source>
        <translation>Volver al mapa</translation>
    </message>
</context>
</TS>
