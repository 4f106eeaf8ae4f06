#include "widgets/recovery/maintenance_dialogs.h"

#include "models/base/format.h"
#include "models/document/study_document.h"
#include "models/recovery/figure_changes.h"
#include "models/recovery/run_cache.h"
#include "widgets/recovery/text_list.h"
#include "widgets/style/theme.h"
#include "widgets/window/dialogs.h"

#include <QBoxLayout>
#include <QDialogButtonBox>
#include <QDoubleSpinBox>
#include <QLabel>
#include <QPushButton>

namespace fedprint
{
namespace
{

constexpr double bytesInGigabyte = 1e9;
constexpr qsizetype mostListedRows = 2000;

QList<QStringList> cacheRows(const std::vector<CacheEntry>& entries)
{
    QList<QStringList> rows;
    for (const CacheEntry& entry : entries) {
        const QString unnamed =
            entry.features ? CacheDialog::tr("Features from a frozen model") : CacheDialog::tr("An unfinished entry");
        if (rows.size() < mostListedRows)
            rows.append({entry.description.isEmpty() ? unnamed : entry.description,
                         entry.features ? QString() : formatCount(entry.rounds),
                         entry.resumable ? CacheDialog::tr("Yes") : QString(),
                         formatBytes(static_cast<double>(entry.bytes)),
                         QLocale().toString(entry.lastUsed, QLocale::ShortFormat)});
    }
    return rows;
}

QString relativeChange(std::optional<double> before, std::optional<double> after)
{
    if (!before || !after || *before == 0)
        return {};
    return (*after > *before ? "+" : "") + formatPercent(*after / *before - 1);
}

QStringList figureRow(const FigureChange& change)
{
    const bool onlyRange = change.stored && change.current && change.stored->value == change.current->value;
    const auto text = [&](const std::optional<Figure>& figure) {
        if (!figure)
            return FiguresDialog::tr("none");
        const QString number =
            onlyRange ? FiguresDialog::tr("%1 to %2").arg(formatNumber(figure->low, 4), formatNumber(figure->high, 4))
                      : formatNumber(figure->value, 4);
        return (number + ' ' + QString::fromStdString(change.unit)).trimmed();
    };
    const auto value = [](const auto& figure) { return figure ? std::optional(figure->value) : std::nullopt; };
    QString source = change.current ? QString::fromStdString(change.current->source) : QString();
    if (change.current && change.current->year != 0)
        source = QStringLiteral("%1: %2").arg(QString::number(change.current->year), source);
    return {QString::fromStdString(change.entry),
            QString::fromStdString(change.label),
            text(change.stored),
            text(change.current),
            onlyRange ? FiguresDialog::tr("range") : relativeChange(value(change.stored), value(change.current)),
            source};
}

QStringList effectRow(const FigureEffect& effect)
{
    const QString absent = effect.storedGrams ? FiguresDialog::tr("needs training again") : QString();
    return {QString::fromStdString(effect.label),
            effect.storedGrams ? formatMass(*effect.storedGrams) : FiguresDialog::tr("no result"),
            effect.currentGrams ? formatMass(*effect.currentGrams) : absent,
            relativeChange(effect.storedGrams, effect.currentGrams)};
}

} // namespace

CacheDialog::CacheDialog(QString folder, QWidget* parent)
    : QDialog(parent), m_folder(std::move(folder)), m_summary(plainLabel({})),
      m_entries(new TextList("cacheEntries", {tr("Entry"), tr("Rounds"), tr("Checkpoint"), tr("Size"), tr("Last used")},
                             0, {1, 3})),
      m_clear(new QPushButton(tr("C&lear Cache")))
{
    setWindowTitle(tr("Cache"));
    m_summary->setObjectName("cacheSummary");
    auto* limit = new QDoubleSpinBox;
    limit->setObjectName("cacheLimit");
    limit->setRange(0, mostCacheLimit / bytesInGigabyte);
    limit->setSuffix(tr(" GB"));
    limit->setValue(static_cast<double>(cacheLimit()) / bytesInGigabyte);
    auto* label = new QLabel(tr("Size li&mit"));
    label->setBuddy(limit);
    auto* apply = new QPushButton(tr("&Set Limit"));
    apply->setDefault(true);
    connect(apply, &QPushButton::clicked, this, [this, limit] {
        limit->interpretText();
        const qint64 bytes = std::llround(limit->value() * bytesInGigabyte);
        if (attempt(this, tr("The limit was not stored."), [bytes] { setCacheLimit(bytes); }))
            inspect(bytes);
    });
    connect(m_clear, &QPushButton::clicked, this, [this] {
        if (showMessage(this, QMessageBox::Question, tr("Clear the cache?"),
                        tr("Saved studies keep their results. Other runs would be trained again from the start."),
                        QMessageBox::Yes | QMessageBox::Cancel) == QMessageBox::Yes)
            inspect(0);
    });
    auto* close = new QDialogButtonBox(QDialogButtonBox::Close);
    connect(close, &QDialogButtonBox::rejected, this, &QDialog::reject);

    auto* controls = new QHBoxLayout;
    for (QWidget* control : std::initializer_list<QWidget*>{label, limit, apply, m_clear})
        controls->addWidget(control);
    controls->addWidget(close, 1);
    auto* layout = new QVBoxLayout(this);
    layout->addWidget(m_summary);
    layout->addWidget(plainLabel(tr("The cache spares training a run twice, and lets a stopped one go on. Above the "
                                    "limit, the checkpoints used longest ago are removed first."),
                                 Tone::Muted));
    layout->addWidget(m_entries, 1);
    layout->addLayout(controls);
    resize(820, 480);
    inspect();
}

void CacheDialog::inspect(std::optional<qint64> limit)
{
    m_summary->setText(tr("Reading the cache…"));
    m_clear->setEnabled(false);
    m_task.start([this, limit, folder = m_folder](const std::stop_token&) -> std::function<void()> {
        const bool stuck = limit && trimCache(folder, *limit) > *limit;
        const std::vector<CacheEntry> entries = cacheEntries(folder);
        return [this, stuck, entries] {
            double bytes = 0;
            for (const CacheEntry& entry : entries)
                bytes += static_cast<double>(entry.bytes);
            const QString summary = entries.empty() ? tr("%1 is empty.").arg(m_folder)
                                                    : tr("%1 holds %2.").arg(m_folder, formatBytes(bytes));
            m_summary->setText(stuck ? summary + ' ' + tr("Some of its files cannot be removed.") : summary);
            m_entries->setRows(cacheRows(entries));
            m_clear->setEnabled(!entries.empty());
        };
    });
}

FiguresDialog::FiguresDialog(StudyDocument& document, QWidget* parent) : QDialog(parent)
{
    setWindowTitle(tr("Changed Catalogue Figures"));
    auto* figures = new TextList(
        "changedFigures", {tr("Entry"), tr("Figure"), tr("In the study"), tr("Today"), tr("Change"), tr("Source")}, 5,
        {2, 3, 4});
    QList<QStringList> rows;
    for (const FigureChange& change : figureChanges(document.study()))
        rows << figureRow(change);
    figures->setRows(rows);
    auto* effects = new TextList(
        "figureEffects", {tr("Option"), tr("CO₂e in the study"), tr("CO₂e if updated"), tr("Change")}, 0, {1, 2, 3});
    rows.clear();
    for (const FigureEffect& effect : figureEffects(document.study()))
        if (rows.size() < mostListedRows)
            rows << effectRow(effect);
    effects->setRows(rows);

    auto* buttons = new QDialogButtonBox;
    setPrimary(buttons->addButton(tr("&Update the Study"), QDialogButtonBox::AcceptRole));
    buttons->addButton(tr("&Keep Its Figures"), QDialogButtonBox::RejectRole);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(buttons, &QDialogButtonBox::accepted, this, [this, &document] {
        document.edit(tr("Update catalogue figures"), updateFigures);
        accept();
    });
    auto* layout = new QVBoxLayout(this);
    layout->addWidget(plainLabel(tr("A study keeps the figures that it was made with, so its numbers never change "
                                    "unasked. Updating leaves your own overrides alone, and can be undone.")));
    layout->addWidget(figures, 1);
    layout->addWidget(effects, 1);
    layout->addWidget(buttons);
    resize(900, 540);
}

} // namespace fedprint
