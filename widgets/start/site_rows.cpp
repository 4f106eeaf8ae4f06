#include "widgets/start/site_rows.h"

#include "models/base/format.h"
#include "models/carbon/setup_plan.h"
#include "models/catalogue/catalogue.h"
#include "simulation/import/imported.h"
#include "widgets/editors/two_line_delegate.h"
#include "widgets/start/answer_field.h"
#include "widgets/style/theme.h"
#include "widgets/window/dialogs.h"

#include <QClipboard>
#include <QGridLayout>
#include <QGuiApplication>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QToolButton>

#include <algorithm>
#include <array>
#include <memory>
#include <utility>

namespace fedprint
{
namespace
{

constexpr int mostSiteRows = 50;
constexpr std::array siteColumnKeys{"name", "location", "share", "samples", "hardware"};

} // namespace

SiteRows::SiteRows(SetupAnswers& answers)
    : m_answers(answers), m_grid(new QGridLayout), m_summary(plainLabel({}, Tone::Muted))
{
    auto* add = new QPushButton(tr("&Add a Row"));
    auto* paste = new QPushButton(tr("&Paste a Table"));
    auto* open = new QPushButton(tr("&Import a File…"));
    m_import = open;
    paste->setToolTip(tr("Copy the cells with their headings, such as Site, Country, Samples and Hardware."));
    auto* buttons = new QHBoxLayout;
    for (QPushButton* button : {add, paste, open}) {
        button->setAutoDefault(false);
        buttons->addWidget(button);
    }
    buttons->addStretch();
    m_summary->setObjectName("sitesSummary");
    m_grid->setSpacing(4);
    int column = 0;
    for (const int stretch : {4, 5, 4, 4, 8})
        m_grid->setColumnStretch(column++, stretch);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(0, 0, 0, 0);
    layout->setSpacing(8);
    layout->addLayout(buttons);
    layout->addWidget(m_summary);
    layout->addLayout(m_grid);

    static constexpr ImportKind sites = ImportKind::Sites;
    connect(add, &QPushButton::clicked, this, &SiteRows::addSite);
    connect(paste, &QPushButton::clicked, this, [this] {
        takeList([] {
            return parseImport(QGuiApplication::clipboard()->text().toStdString(), tr("The pasted text").toStdString(),
                               {.kind = sites});
        });
    });
    connect(open, &QPushButton::clicked, this, [this] {
        if (const QString path = askOpenPath(this, tr("Import Sites"), {}); !path.isEmpty())
            takeList([&path] { return readImport(path.toStdString(), {.kind = sites}); });
    });
}

void SiteRows::rebuild(const QString& note)
{
    m_note = note;
    // A cell that loses the focus as it goes must not report what it held.
    for (AnswerField* cell : std::exchange(m_cells, {}))
        cell->focusProxy()->disconnect(cell);
    m_removeButtons.clear();
    while (const std::unique_ptr<QLayoutItem> item{m_grid->takeAt(0)})
        delete item->widget();
    int column = 0;
    for (const QString& title : {tr("Name"), tr("Location"), tr("How many"), tr("Samples each"), tr("Hardware")}) {
        auto* heading = new QLabel(title);
        setHeading(heading);
        m_grid->addWidget(heading, 0, column++);
    }
    m_lastInTabOrder = m_import;
    const int groups = static_cast<int>(m_answers.draft.deployment.clients.size());
    for (int group = 0; group < std::min(groups, mostSiteRows); ++group)
        addRow(group);
    if (groups > mostSiteRows)
        m_note +=
            u' ' +
            tr("The first %1 rows are shown. All of them count, and the study can edit the others.").arg(mostSiteRows);
}

void SiteRows::addRow(int group)
{
    int column = 0;
    const auto place = [&](QWidget* cell) {
        m_grid->addWidget(cell, group + 1, column++);
        cell->show();
        setTabOrder(std::exchange(m_lastInTabOrder, cell), cell);
    };
    for (const char* key : siteColumnKeys) {
        auto* cell = new AnswerField(m_answers, siteKey(group, key));
        if (column == 0)
            cell->setPlaceholder(tr("Optional"));
        connect(cell, &AnswerField::entered, this, &SiteRows::entered);
        m_cells.push_back(cell);
        place(cell);
    }
    auto* remove = new QToolButton;
    remove->setText(QStringLiteral("×"));
    remove->setAutoRaise(true);
    remove->setToolTip(tr("Remove this row"));
    remove->setAccessibleName(remove->toolTip());
    remove->setEnabled(m_answers.draft.deployment.clients.size() > 1);
    connect(
        remove, &QToolButton::clicked, this, [this, group] { removeSite(group); }, Qt::QueuedConnection);
    m_removeButtons.push_back(remove);
    place(remove);
}

void SiteRows::addSite()
{
    std::vector<Site>& groups = m_answers.draft.deployment.clients;
    const Site last = groups.back();
    groups.push_back({.hardware = last.hardware,
                      .location = last.location,
                      .pue = last.pue,
                      .linkMbps = last.linkMbps,
                      .precision = last.precision,
                      .samples = last.samples,
                      .link = last.link});
    const int added = static_cast<int>(groups.size()) - 1;
    addRow(added);
    for (QToolButton* remove : m_removeButtons)
        remove->setEnabled(true);
    Q_EMIT entered();
    auto* location = qobject_cast<QLineEdit*>(m_grid->itemAtPosition(added + 1, 1)->widget()->focusProxy());
    location->setFocus();
    location->selectAll();
}

void SiteRows::removeSite(int group)
{
    m_import->setFocus(); // Finishes a cell that is being typed in, while its row still has its number.
    std::vector<Site>& groups = m_answers.draft.deployment.clients;
    if (groups.size() < 2 || group >= std::ssize(groups))
        return;
    groups.erase(groups.begin() + group);
    completeFigures(m_answers.draft);
    rebuild();
    Q_EMIT entered();
}

void SiteRows::takeList(const std::function<Imported()>& read)
{
    std::string note;
    if (!attempt(this, tr("The sites cannot be read."), [&] { note = takeSiteList(m_answers, read()); }))
        return;
    rebuild(QString::fromStdString(note));
    Q_EMIT entered();
}

void SiteRows::refresh()
{
    const auto wrong =
        std::ranges::find_if(m_cells, [](const AnswerField* cell) { return !cell->problem().isEmpty(); });
    setTone(m_summary, wrong == m_cells.end() ? Tone::Muted : Tone::Error);
    if (wrong != m_cells.end())
        m_summary->setText(tr("Row %1: %2").arg(findSetting((*wrong)->key()).site + 1).arg((*wrong)->problem()));
    else
        m_summary->setText(tr("Sites or devices in all: %1.").arg(formatCount(clientsIn(m_answers))) + u' ' + m_note);
}

} // namespace fedprint
