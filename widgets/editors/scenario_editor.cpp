#include "widgets/editors/scenario_editor.h"

#include "models/base/user_text.h"
#include "models/document/study_document.h"
#include "models/tables/settings_reference.h"
#include "widgets/editors/settings_page.h"
#include "widgets/editors/two_line_delegate.h"
#include "widgets/window/feature_host.h"

#include <QButtonGroup>
#include <QGridLayout>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QStackedWidget>
#include <QToolButton>
#include <QUndoStack>

namespace fedprint
{
namespace
{

constexpr std::array editorSections{Section::Federation, Section::Hardware,   Section::Location, Section::DataCentre,
                                    Section::Network,    Section::Accounting, Section::Trust};

/// The window's actions that get a button on a section's page.
QList<QAction*> actionsFor(Section section, const FeatureHost& host)
{
    if (section == Section::Federation)
        return {host.editSweep, host.showDatasets};
    if (section == Section::Hardware || section == Section::Location)
        return {host.editFleet, host.showCatalogues};
    return {};
}

bool hasPage(const Setting& setting)
{
    return std::ranges::find(editorSections, setting.section) != editorSections.end();
}

} // namespace

ScenarioEditor::ScenarioEditor(const FeatureHost& host, QWidget* parent)
    : View(host.document, parent), m_host(host), m_title(plainLabel({})), m_search(new QLineEdit),
      m_sections(new QButtonGroup(this)), m_problem(plainLabel({}, Tone::Error)),
      m_goToProblem(new QPushButton(tr("Go to the Setting"))), m_stack(new QStackedWidget)
{
    setHeading(m_title, 1.1);
    m_title->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    m_problem->setObjectName("problem");
    m_problem->setFont(smallerFont(m_problem->font()));
    m_problem->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    m_problem->setTextInteractionFlags(Qt::TextSelectableByMouse);
    m_search->setObjectName("findSetting");
    m_search->setPlaceholderText(tr("Find a setting"));
    m_search->setAccessibleName(m_search->placeholderText());
    m_search->setClearButtonEnabled(true);
    connect(m_search, &QLineEdit::textChanged, this, &ScenarioEditor::search);

    constexpr int buttonsInRow = 4;
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(6, 8, 6, 0);
    layout->addWidget(m_title);
    layout->addWidget(m_search);
    auto* buttons = new QVBoxLayout;
    buttons->setSpacing(2);
    layout->addLayout(buttons);
    QHBoxLayout* row = nullptr;
    for (const Section section : editorSections) {
        if (m_sections->buttons().size() % buttonsInRow == 0)
            buttons->addLayout(row = new QHBoxLayout);
        auto* button = new QToolButton;
        button->setText(sectionTitle(section));
        button->setCheckable(true);
        button->setAutoRaise(true);
        button->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
        m_sections->addButton(button, static_cast<int>(section));
        row->addWidget(button);
    }
    layout->addWidget(m_problem);
    layout->addWidget(m_goToProblem);
    layout->addWidget(m_stack, 1);

    connect(m_sections, &QButtonGroup::idClicked, this, [this](int id) { showSection(static_cast<Section>(id)); });
    connect(m_goToProblem, &QPushButton::clicked, this, [this] {
        if (const auto problems = problemsOf(document().selectedScenario()); !problems.empty())
            reveal(problems.front().key);
    });
    const auto discardEntries = [this] {
        for (int page = 0; page < m_stack->count(); ++page)
            static_cast<SettingsPage*>(m_stack->widget(page))->discardEntries();
    };
    connect(&document(), &StudyDocument::selectionChanged, this, discardEntries);
    connect(&document().undoStack(), &QUndoStack::indexChanged, this, discardEntries);
    m_sections->button(static_cast<int>(Section::Location))->setChecked(true);
}

SettingsPage* ScenarioEditor::pageOf(Section section)
{
    SettingsPage*& page = m_pages[section];
    if (page)
        return page;
    std::vector<const Setting*> own;
    for (const Setting& setting : settings())
        if (setting.section == section)
            own.push_back(&setting);
    page = new SettingsPage(document(), own, actionsFor(section, m_host), true);
    m_stack->addWidget(page);
    return page;
}

void ScenarioEditor::focusSearch()
{
    m_search->setFocus();
}

void ScenarioEditor::showSection(Section section)
{
    m_sections->button(static_cast<int>(section))->setChecked(true);
    m_search->clear();
    refresh();
}

void ScenarioEditor::reveal(const std::string& key)
{
    const Setting& setting = *findSetting(key).setting;
    if (!hasPage(setting))
        return;
    showSection(setting.section);
    pageOf(setting.section)->reveal(key);
}

void ScenarioEditor::search(const QString& text)
{
    delete std::exchange(m_found, nullptr);
    if (const QString wanted = text.trimmed(); wanted.size() > 1 || (!wanted.isEmpty() && wanted[0].unicode() > 0x7F)) {
        std::vector<const Setting*> matches;
        for (const Setting& setting : settings())
            if (hasPage(setting) && QString::fromStdString(setting.label + ' ' + setting.key + ' ' + setting.help)
                                        .contains(wanted, Qt::CaseInsensitive))
                matches.push_back(&setting);
        m_found = new SettingsPage(document(), matches, {}, false);
        m_stack->addWidget(m_found);
    }
    refresh();
}

void ScenarioEditor::refresh()
{
    const Scenario& scenario = document().selectedScenario();
    m_title->setText(shownName(scenario.name));
    SettingsPage* page = m_found ? m_found : pageOf(static_cast<Section>(m_sections->checkedId()));
    page->refresh();
    m_stack->setCurrentWidget(page);

    // A fault whose field is on this page shows beside that field instead.
    const auto problems = problemsOf(scenario);
    const Setting* faulty = problems.empty() ? nullptr : findSetting(problems.front().key).setting;
    const bool besideField = faulty && !m_found && static_cast<int>(faulty->section) == m_sections->checkedId() &&
                             (!faulty->perSite || scenario.deployment.clients.size() == 1);
    const auto cases =
        std::ranges::equal_range(document().results().cases, document().selected(), {}, &Result::scenarioIndex);
    const auto failed = std::ranges::find(cases, Status::Failed, &Result::status);
    m_problem->setText(failed == cases.end() ? QString() : QString::fromStdString(failed->problem));
    m_problem->setVisible(failed != cases.end() && !besideField);
    m_goToProblem->setVisible(!m_problem->isHidden() && faulty && hasPage(*faulty));
}

} // namespace fedprint
