// The translations of a kiosk's title, its welcome and the titles of its tiles.
#pragma once

#include "ui/app/wire.h"
#include "ui/studio/translationtable.h"

namespace parlour {

class KioskSettings;
class Offer;

class VenueTranslations : public parlour::TranslationTable
{
    Q_OBJECT
    QML_ELEMENT

public:
    using TranslationTable::TranslationTable;
    void use(KioskSettings &settings, const Offer &offer, Jobs &jobs);
    void classBegin() override { wire(*this); }

private:
    /// As KioskSetup::texts().
    QList<std::pair<QString, QString>> places() const;
    QStringList texts() const override;
    QStringList usualLanguages() const override;
    Translations translations() const override;
    bool store(const Translations &changes, const QString &run) override;

    KioskSettings *m_settings = nullptr;
    const Offer *m_offer = nullptr;
};

} // namespace parlour
