#include "widgets/editors/differences_page.h"

#include "models/document/project.h"
#include "models/document/project_text.h"
#include "models/document/study_document.h"
#include "widgets/editors/setting_field.h"
#include "widgets/editors/settings_page.h"
#include "widgets/style/theme.h"
#include "widgets/style/tinted_card.h"

#include <QBoxLayout>
#include <QLabel>
#include <QPushButton>

#include <algorithm>

namespace fedprint
{

DifferencesPage::DifferencesPage(StudyDocument& document, QWidget* parent)
    : QScrollArea(parent), m_document(document), m_cards(new QVBoxLayout), m_hint(plainLabel({}, Tone::Muted))
{
    auto* form = new QWidget;
    auto* layout = new QVBoxLayout(form);
    layout->setContentsMargins(2, 4, 4, 8);
    layout->setSpacing(10);
    m_cards->setSpacing(6);
    layout->addLayout(m_cards);
    layout->addWidget(m_hint);
    layout->addStretch();
    setObjectName("differences");
    setWidget(form);
    setWidgetResizable(true);
    setFrameShape(QFrame::NoFrame);
    setFocusPolicy(Qt::NoFocus);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
}

DifferencesPage::Row DifferencesPage::createRow(const std::string& key)
{
    Row row{.card = new TintedCard(6), .heading = plainLabel({})};
    auto* layout = new QVBoxLayout(row.card);
    layout->setContentsMargins(10, 8, 10, 8);
    layout->setSpacing(3);
    layout->addWidget(row.heading);
    if (key != Project::fleetKey) {
        setHeading(row.heading, 0.9);
        row.field = new SettingField(m_document, key);
        row.field->setHelpVisible(false);
        layout->addWidget(row.field);
        return row;
    }
    auto* reset = new QPushButton(tr("Reset"));
    auto* everywhere = new QPushButton(tr("Apply to All"));
    connect(reset, &QPushButton::clicked, this, [this] { m_document.resetToProject(Project::fleetKey); });
    connect(everywhere, &QPushButton::clicked, this, [this] { m_document.applyToAll(Project::fleetKey); });
    auto* buttons = new QHBoxLayout;
    buttons->addWidget(reset);
    buttons->addWidget(everywhere);
    layout->addLayout(buttons);
    return row;
}

void DifferencesPage::refresh()
{
    const Scenario& option = m_document.selectedScenario();
    const std::vector<std::string> keys = m_document.project().differences(option);
    const std::vector<Problem> problems = editedProblems(m_document);
    std::erase_if(m_rows, [&](const auto& entry) {
        const Row& row = entry.second;
        // A slider that is being dragged past the project's value must not vanish.
        if (std::ranges::count(keys, entry.first) > 0 || (row.field && row.field->isDragged()))
            return false;
        if (row.field)
            row.field->discardEntry();
        row.card->hide();
        m_cards->removeWidget(row.card);
        row.card->deleteLater();
        return true;
    });
    for (int place = 0; const std::string& key : keys) {
        Row& row = m_rows[key];
        if (!row.card)
            row = createRow(key);
        if (m_cards->indexOf(row.card) != place) {
            m_cards->removeWidget(row.card);
            m_cards->insertWidget(place, row.card);
        }
        ++place;
        row.heading->setText(row.field ? siteOfKey(option, key) : differenceText(option, key));
        row.heading->setVisible(!row.heading->text().isEmpty());
        if (row.field)
            row.field->refresh(row.field->problemIn(problems));
        row.card->show();
    }
    m_hint->setText(
        keys.empty()
            ? tr("This option is the project as it stands. To make it differ, choose a section above or find a "
                 "setting.")
            : tr("Everything else follows the project. To change more for this option alone, choose a section above."));
}

void DifferencesPage::discardEntries()
{
    for (const auto& [key, row] : m_rows)
        if (row.field)
            row.field->discardEntry();
}

} // namespace fedprint
