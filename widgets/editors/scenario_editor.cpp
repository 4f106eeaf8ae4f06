#include "widgets/editors/scenario_editor.h"

#include "models/base/user_text.h"
#include "models/document/project.h"
#include "models/document/setting_order.h"
#include "models/document/study_document.h"
#include "models/tables/settings_reference.h"
#include "widgets/editors/differences_page.h"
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

namespace fedprint
{
namespace
{

/// No page lists the general settings, so their section stands for the first page.
constexpr Section firstPage = Section::General;
constexpr std::array editorSections{Section::Federation, Section::Hardware,   Section::Location, Section::DataCentre,
                                    Section::Network,    Section::Accounting, Section::Trust};

/// The window's actions that get a button on a section's page.
QList<QAction*> actionsFor(Section section, const FeatureHost& host)
{
    if (section == firstPage)
        return {host.editFleet};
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
    : View(host.document, parent), m_host(host), m_title(plainLabel({})), m_scope(plainLabel({}, Tone::Muted)),
      m_search(new QLineEdit), m_sections(new QButtonGroup(this)), m_problem(plainLabel({}, Tone::Error)),
      m_goToProblem(new QPushButton(tr("Go to the Setting"))), m_stack(new QStackedWidget),
      m_differences(new DifferencesPage(host.document))
{
    setHeading(m_title, 1.1);
    m_title->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    m_scope->setObjectName("scope");
    m_scope->setFont(smallerFont(m_scope->font()));
    m_scope->setTextFormat(Qt::RichText);
    m_scope->setTextInteractionFlags(Qt::LinksAccessibleByMouse);
    m_scope->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    connect(m_scope, &QLabel::linkActivated, this, [this] { document().setEditsProject(true); });
    m_stack->addWidget(m_differences);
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
    layout->setContentsMargins(6, 6, 8, 0);
    auto* heading = new QVBoxLayout;
    heading->setSpacing(1);
    heading->addWidget(m_title);
    heading->addWidget(m_scope);
    layout->addLayout(heading);
    layout->addWidget(m_search);
    auto* buttons = new QVBoxLayout;
    buttons->setSpacing(2);
    layout->addLayout(buttons);
    QHBoxLayout* row = nullptr;
    std::vector sections{firstPage};
    sections.insert(sections.end(), editorSections.begin(), editorSections.end());
    for (const Section section : sections) {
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
    connect(&document(), &StudyDocument::historyMoved, this, &ScenarioEditor::discardEntries);
    connect(&document(), &StudyDocument::replaced, this, &ScenarioEditor::discardEntries);
    connect(&document(), &StudyDocument::selectionChanged, this, [this] {
        if (!document().editsProject())
            discardEntries();
    });
    connect(&document(), &StudyDocument::scopeChanged, this, [this] {
        discardEntries();
        showSection(firstPage);
    });
    m_sections->button(static_cast<int>(firstPage))->setChecked(true);
}

void ScenarioEditor::discardEntries()
{
    m_differences->discardEntries();
    for (const auto& [section, page] : m_pages)
        page->discardEntries();
    if (m_found)
        m_found->discardEntries();
    requestRefresh();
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
    page = new SettingsPage(document(), section == firstPage ? essentialSettings() : own, actionsFor(section, m_host),
                            true);
    if (section == firstPage)
        page->setCompact();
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
    if (document().project().differs(document().selectedScenario(), key))
        document().setEditsProject(false);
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
    const bool project = document().editsProject();
    m_title->setText(project ? tr("Project") : shownName(scenario.name));
    m_scope->setText(project
                         ? tr("Changes here reach every option.").toHtmlEscaped()
                         : QStringLiteral("%1 <a href='project' style='text-decoration:none; font-weight:600'>%2</a>")
                               .arg(tr("Changes here are for this option only.").toHtmlEscaped(),
                                    tr("Edit the project").toHtmlEscaped().replace(u' ', QChar::Nbsp)));
    m_sections->button(static_cast<int>(firstPage))->setText(project ? tr("Essentials") : tr("Differences"));
    const auto section = static_cast<Section>(m_sections->checkedId());
    SettingsPage* page = m_found;
    if (!page && (project || section != firstPage))
        page = pageOf(section);
    if (page) {
        page->refresh();
        m_stack->setCurrentWidget(page);
    } else {
        m_differences->refresh();
        m_stack->setCurrentWidget(m_differences);
    }

    // A fault whose field is on this page shows beside that field instead.
    const auto problems = problemsOf(scenario);
    const Setting* faulty = problems.empty() ? nullptr : findSetting(problems.front().key).setting;
    const bool own = faulty && document().project().differs(scenario, problems.front().key);
    const bool besideField = faulty && page && !(project && own) && page->shows(problems.front());
    const auto cases =
        std::ranges::equal_range(document().results().cases, document().selected(), {}, &Result::scenarioIndex);
    const auto failed = std::ranges::find(cases, Status::Failed, &Result::status);
    m_problem->setText(failed == cases.end() ? QString() : QString::fromStdString(failed->problem));
    m_problem->setVisible(failed != cases.end() && !besideField);
    m_goToProblem->setVisible(!m_problem->isHidden() && faulty && hasPage(*faulty));
}

} // namespace fedprint
