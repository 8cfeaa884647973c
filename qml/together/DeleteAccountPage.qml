// Deletes the account, given its password.
pragma ComponentBehavior: Bound

import QtQuick
import Parlour
import Parlour.Models

FormPage {
    title: qsTr("Delete my account")
    onDone: Nav.back()

    fields: [
        Paragraph {
            text: qsTr("Your account, games and scores on %1 will be gone for good. What is stored on this device stays.").arg(Server.address)
            horizontalAlignment: Text.AlignHCenter
        },
        PasswordField {
            id: password

            placeholderText: qsTr("Password")
        },
        FormButton {
            text: qsTr("Delete for good")
            color: Theme.peach
            large: true
            onClicked: AccountRequests.deleteAccount(password.text)
        }
    ]
}
