// The language of the interface, and the locale of its dates and numbers. Both follow the
// preference, or else the system, and change while the app runs.
#pragma once

#include <QObject>
#include <QTranslator>

namespace parlour {

class Preferences;

class Language : public QObject
{
    Q_OBJECT

    /// Such as "de".
    Q_PROPERTY(QString code READ code NOTIFY changed)
    /// Such as "de_AT".
    Q_PROPERTY(QString locale READ locale NOTIFY changed)
    Q_PROPERTY(QStringList codes READ codes CONSTANT)

public:
    explicit Language(Preferences &preferences);
    ~Language() override;

    QString code() const { return m_code; }
    QString locale() const { return m_locale; }
    static QStringList codes() { return {"en", "de", "fr", "es"}; }
    /// The first of the system's languages that Parlour speaks, or English.
    static QString systemCode();

    /// As the language calls itself.
    Q_INVOKABLE static QString nameOf(const QString &code);

signals:
    void changed();

private:
    void follow();

    Preferences &m_preferences;
    QTranslator m_translator;
    QString m_code;
    QString m_locale;
};

} // namespace parlour
