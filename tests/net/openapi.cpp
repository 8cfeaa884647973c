#include "net/openapi.h"

#include "net/host/api/routes.h"
#include "support/fixtures.h"
#include "support/suite.h"

#include <QRegularExpression>

namespace parlour::test {

namespace {

QJsonObject resolved(const QJsonValue &part)
{
    QJsonValue target = part["$ref"].isString() ? openApi() : part;
    for (const QString &key : part["$ref"].toString().split('/').mid(1))
        target = std::as_const(target)[key];
    return target.toObject();
}

QString schemaTypeOf(const QJsonValue &value)
{
    if (value.isDouble())
        return QLatin1String(double(value.toInteger()) == value.toDouble() ? "integer" : "number");
    static const QMap<QJsonValue::Type, QString> names{{QJsonValue::Null, "null"},
                                                       {QJsonValue::Bool, "boolean"},
                                                       {QJsonValue::String, "string"},
                                                       {QJsonValue::Array, "array"},
                                                       {QJsonValue::Object, "object"}};
    return names[value.type()];
}

/// The keywords that the document uses: type, enum, items, required, properties and
/// additionalProperties.
QString schemaMismatch(const QJsonValue &value, const QJsonValue &reference, const QString &place)
{
    const QJsonObject schema = resolved(reference);
    const QStringList types = schema["type"].toVariant().toStringList();
    if (!types.contains(schemaTypeOf(value)) && !(value.isDouble() && types.contains("number")))
        return place + " is " + schemaTypeOf(value) + "; ";
    if (schema.contains("enum") && !schema["enum"].toArray().contains(value))
        return place + " is not in its enum; ";

    QString problems;
    for (const QJsonValue item : value.toArray())
        problems += schemaMismatch(item, schema["items"], place + "[]");

    const QJsonObject members = value.toObject();
    for (const QJsonValue key : schema["required"].toArray()) {
        if (value.isObject() && !members.contains(key.toString()))
            problems += place + " lacks " + key.toString() + "; ";
    }
    for (const QString &key : members.keys()) {
        const QJsonValue inner = schema["properties"][key].isObject()
                                   ? schema["properties"][key]
                                   : schema["additionalProperties"];
        if (inner == false)
            problems += place + " has " + key + "; ";
        else if (inner.isObject())
            problems += schemaMismatch(members[key], inner, place + '.' + key);
    }
    return problems;
}

QJsonObject operationFor(const QByteArray &method, const QString &target)
{
    const QString path = '/' + target.section('?', 0, 0).split('/', Qt::SkipEmptyParts).join('/');
    const QJsonObject paths = openApi()["paths"].toObject();
    for (const QString &form : paths.keys()) {
        const QString pattern = QString(form)
                                    .replace("{board}", ".+")
                                    .replace(QRegularExpression("\\{\\w+\\}"), "[^/]+");
        if (QRegularExpression(QRegularExpression::anchoredPattern(pattern)).match(path).hasMatch())
            return paths[form][QString::fromLatin1(method.toLower())].toObject();
    }
    return {};
}

} // namespace

const QJsonObject &openApi()
{
    return host::openApiDocument();
}

QString openApiMismatch(const QByteArray &method, const QString &target, int status,
                        const QByteArray &contentType, const QByteArray &body)
{
    const QJsonObject operation = operationFor(method, target);
    if (operation.isEmpty() || body.contains("\"no-route\""))
        return status == 404 || status == 405 ? QString() : "The route is not in the document.";

    const QJsonObject response = resolved(operation["responses"][QString::number(status)]);
    if (response.isEmpty())
        return "Status " + QString::number(status) + " is not in the document.";
    if (!response.contains("content"))
        return body.isEmpty() ? QString() : "There should be no body.";

    const QJsonValue content =
        response["content"][QString::fromLatin1(contentType).section(';', 0, 0)];
    if (!content.isObject())
        return "The content type is not in the document.";
    return content["schema"].isObject()
             ? schemaMismatch(must(json::parse(body)), content["schema"], "reply")
             : QString();
}

} // namespace parlour::test
