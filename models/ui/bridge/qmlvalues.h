// Reads the values that QML hands over.
#pragma once

#include <QJsonValue>
#include <QVariant>

namespace parlour {

/// QML hands over lists and objects wrapped, which QJsonValue::fromVariant() takes for null.
QJsonValue jsonFromQml(const QVariant &value);

} // namespace parlour
