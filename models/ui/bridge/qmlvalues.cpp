#include "ui/bridge/qmlvalues.h"

#include <QJSValue>

namespace parlour {

QJsonValue jsonFromQml(const QVariant &value)
{
    const bool wrapped = value.metaType() == QMetaType::fromType<QJSValue>();
    return QJsonValue::fromVariant(wrapped ? value.value<QJSValue>().toVariant() : value);
}

} // namespace parlour
