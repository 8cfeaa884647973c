<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>org.example.parlour</id>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT AND OFL-1.1 AND CC-BY-4.0</project_license>
  <name>Parlour</name>
  <developer_name>Parlour developers</developer_name>

  <summary>Six games to play with your own pictures and stories</summary>
  <summary xml:lang="de">Fünf Spiele mit deinen eigenen Bildern und Geschichten</summary>
  <summary xml:lang="es">Cinco juegos con tus propias imágenes e historias</summary>
  <summary xml:lang="fr">Cinq jeux avec vos propres images et histoires</summary>

  <description>
    <p>
      Match cards, name a face from its chin, go on a quest, hold a quiz, or play Rock Paper Scissors and
      Tic-tac-toe: alone, round one screen or across devices. The Studio makes games of your own
      photos, words and stories. Parlour needs no internet or account, and has no ads.
    </p>
    <p xml:lang="de">
      Finde Kartenpaare, erkenne Gesichter am Kinn, bestehe ein Abenteuer oder spiele Schere, Stein,
      Papier und Tic-Tac-Toe: allein, an einem Bildschirm oder auf mehreren Geräten. Das Studio macht
      Spiele aus deinen Fotos, Wörtern und Geschichten. Parlour braucht weder Internet noch Konto und
      zeigt keine Werbung.
    </p>
    <p xml:lang="es">
      Empareja cartas, adivina una cara por su barbilla, vive una aventura o juega a piedra, papel o
      tijera y al tres en raya: a solas, en una misma pantalla o en varios dispositivos. El Estudio
      crea juegos con tus fotos, palabras e historias. Parlour no necesita internet ni cuenta, y no
      tiene anuncios.
    </p>
    <p xml:lang="fr">
      Retrouvez les paires, reconnaissez un visage à son menton, partez à l’aventure ou jouez à
      pierre-feuille-ciseaux et au morpion : en solo, autour d’un écran ou sur plusieurs appareils.
      Le Studio crée des jeux avec vos photos, vos mots et vos histoires. Parlour se passe
      d’Internet, de compte et de publicité.
    </p>
  </description>

  <launchable type="desktop-id">parlour.desktop</launchable>
  <provides>
    <binary>parlour</binary>
    <binary>parlour-pack</binary>
    <mediatype>application/x-parlour</mediatype>
  </provides>
  <supports>
    <control>keyboard</control>
    <control>pointing</control>
    <control>touch</control>
  </supports>
  <requires>
    <display_length compare="ge">360</display_length>
  </requires>
  <content_rating type="oars-1.1">
    <content_attribute id="violence-fantasy">mild</content_attribute>
    <content_attribute id="social-chat">intense</content_attribute>
  </content_rating>
</component>
