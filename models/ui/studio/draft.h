// The pack that is open in the Studio. Every edit can be undone, is written to disk, and is
// checked.
#pragma once

#include "authoring/document.h"
#include "authoring/findings.h"
#include "ui/bridge/rows.h"

#include <QObject>
#include <QThreadPool>

#include <atomic>

namespace parlour {

class Drafts;

struct FindingRow
{
    Finding finding;
    /// The place in words, such as "The ferry › Pay him".
    QString trail;
    /// The part whose form has the field.
    QString part;

    static void fields(auto &self, auto &&field)
    {
        field("place", self.finding.place);
        field("message", self.finding.message);
        field("isError", self.finding.severity == Finding::Severity::Error);
        field("trail", self.trail);
        field("part", self.part);
    }
};

struct DraftPinRow
{
    QString title;
    campaign::Position at;

    static void fields(auto &self, auto &&field)
    {
        field("title", self.title);
        field("across", self.at.x);
        field("below", self.at.y);
    }
};

class Draft : public QObject
{
    Q_OBJECT
    Q_PROPERTY(bool isOpen READ isOpen NOTIFY edited)
    Q_PROPERTY(QString packId READ packId NOTIFY edited)
    Q_PROPERTY(QString kind READ kind NOTIFY edited)
    Q_PROPERTY(bool canUndo READ canUndo NOTIFY edited)
    Q_PROPERTY(bool canRedo READ canRedo NOTIFY edited)
    /// Those that it has translations for, and the one that is shown beside its own texts, or none.
    Q_PROPERTY(QStringList languages READ languages NOTIFY edited)
    Q_PROPERTY(QString secondLanguage READ secondLanguage WRITE setSecondLanguage NOTIFY edited)
    /// False for a plain story of one quest.
    Q_PROPERTY(bool beginsOnMap READ beginsOnMap NOTIFY edited)
    /// A campaign's quests, where the game would put them.
    Q_PROPERTY(parlour::RowList *pins READ pins CONSTANT)
    /// From each quest to those that come after it: x, y, x, y.
    Q_PROPERTY(QVariantList roads READ roads NOTIFY edited)
    /// Errors come first.
    Q_PROPERTY(parlour::RowList *findings READ findingRows CONSTANT)
    Q_PROPERTY(int errors READ errors NOTIFY checked)
    /// The place of a field that should take the focus, once it is on show.
    Q_PROPERTY(QString spotlight MEMBER m_spotlight NOTIFY spotlightChanged)

public:
    explicit Draft(const Drafts &drafts);

    bool isOpen() const { return !m_id.isEmpty(); }
    QString packId() const { return m_id; }
    QString kind() const { return m_document.at("kind").toString(); }
    bool canUndo() const { return !m_undone.isEmpty(); }
    bool canRedo() const { return !m_redone.isEmpty(); }
    QStringList languages() const;
    QString secondLanguage() const { return m_secondLanguage.value_or(languages().value(0)); }
    void setSecondLanguage(const QString &language);
    Q_INVOKABLE static QString translationPlace(const QString &language, const QString &text);
    bool beginsOnMap() const { return m_pack.campaign.beginsOnMap(); }
    RowList *pins() { return &m_pins; }
    QVariantList roads() const { return m_roads; }
    RowList *findingRows() { return &m_findingRows; }
    int errors() const { return int(m_findings.errorCount()); }

    const Document &document() const { return m_document; }
    const Findings &findings() const { return m_findings; }
    QString spotlight() const { return m_spotlight; }
    /// The file of a media path. Empty if the path is, or is not one of the draft's.
    QString fileOf(const QString &path) const;

    /// False, with unreadable(), if it cannot be read.
    Q_INVOKABLE bool open(const QString &id);
    /// One that has not been changed since it was made leaves nothing behind.
    Q_INVOKABLE void close();

    /// A run of edits to one place, such as typing, is undone as one.
    void set(const QString &place, const QJsonValue &value);
    Q_INVOKABLE QString addPart(const QString &list);
    Q_INVOKABLE void removePart(const QString &place);
    Q_INVOKABLE void moveUp(const QString &place);
    Q_INVOKABLE void movePin(int quest, double across, double down);
    Q_INVOKABLE void undo() { step(m_undone, m_redone); }
    Q_INVOKABLE void redo() { step(m_redone, m_undone); }
    /// The next edit is a step of its own, wherever it is.
    Q_INVOKABLE void endRun() { m_lastPlace.clear(); }

    // For DraftJobs.
    const Pack &pack() const { return m_pack; }
    /// Makes one step to undo. An edit after which a Pack could not be read is not made.
    void change(const QString &place, const std::function<void(Document &)> &edit);
    /// Waits until every edit is on the disk, or has failed.
    void flush() { m_writer.waitForDone(); }
    /// In place of any that are still being looked for.
    void takeFindings(const Findings &findings);

signals:
    void edited();
    void checked();
    void spotlightChanged();
    void closed();
    void unreadable(const QString &message);
    /// It could not be written to disk.
    void unsaved(const QString &message);

private:
    void step(QList<Document> &from, QList<Document> &to);
    void follow();
    void save();
    void showFindings(Findings findings);

    const Drafts &m_drafts;
    QString m_id;
    Document m_document;
    /// What the document holds. change() keeps it readable.
    Pack m_pack;
    QList<Document> m_undone;
    QList<Document> m_redone;
    QString m_lastPlace;
    QString m_spotlight;
    std::optional<QString> m_secondLanguage;
    Findings m_findings;
    Rows<FindingRow> m_findingRows{this};
    Rows<DraftPinRow> m_pins{this};
    QVariantList m_roads;

    /// Counts edits, so that work on an older one can be skipped.
    std::atomic_int m_edits = 0;
    QThreadPool m_checker;
    QThreadPool m_writer;
};

} // namespace parlour
