// The version, and credits for what Parlour uses.
pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Parlour
import Parlour.Models

Page {
    title: qsTr("About")

    Scroller {
        anchors.fill: parent
        maximumWidth: Theme.column

        Art {
            name: "icons/parlour"
            size: Theme.dp(96)
            Layout.alignment: Qt.AlignHCenter
        }

        Heading {
            text: qsTr("Parlour %1").arg(App.version)
            horizontalAlignment: Text.AlignHCenter
        }

        Paragraph {
            text: qsTr("Free software under the MIT licence. It needs no internet and no account, and what you play stays on this device unless you join a room.")
            horizontalAlignment: Text.AlignHCenter
        }

        Heading {
            text: qsTr("With thanks")
            Layout.topMargin: Theme.gap
        }

        Repeat {
            model: [qsTr("Pictures: Fluent Emoji, © Microsoft Corporation, MIT licence."),
                    qsTr("Icons: Phosphor, © Phosphor Icons, MIT licence."),
                    qsTr("Type: Nunito, © The Nunito Project Authors, SIL Open Font License 1.1."),
                    qsTr("Word filter: the List of Dirty, Naughty, Obscene and Otherwise Bad Words, © Shutterstock and contributors, CC BY 4.0."),
                    qsTr("Built with Qt (GNU LGPL 3), libheif and libde265 (GNU LGPL 3), libsndfile (GNU LGPL 2.1), uchardet (MPL 1.1), libzip (BSD), Boost.Beast (Boost licence), libsodium (ISC) and Project Nayuki’s QR code generator (MIT)."),
                    qsTr("All other pictures, the sounds and the text were made for Parlour."),
                    qsTr("German, French and Spanish are model-translated.")]

            Paragraph {
                required property string modelData

                text: modelData
                color: Theme.mist
            }
        }
    }
}
