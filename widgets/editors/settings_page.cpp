#include "widgets/editors/settings_page.h"

#include "models/document/project.h"
#include "models/document/project_text.h"
#include "models/document/setting_order.h"
#include "models/document/study_document.h"
#include "widgets/editors/setting_field.h"
#include "widgets/style/theme.h"

#include <QAction>
#include <QBoxLayout>
#include <QComboBox>
#include <QLabel>
#include <QPushButton>
#include <QToolButton>

#include <algorithm>
#include <iterator>

namespace fedprint
{
namespace
{

constexpr int fieldSpacing = 10;

bool matters(const Setting& setting, int site, const StudyDocument& document)
{
    const auto needsIt = [&](const Scenario& option) { return isWorthShowing(setting, site, option); };
    return document.editsProject() ? std::ranges::any_of(document.study().scenarios, needsIt)
                                   : needsIt(document.selectedScenario());
}

bool isUnusedExtrapolation(const std::string& key, const StudyDocument& document)
{
    const bool extrapolates = key == "scale.clients" || key == "scale.clients_per_round" ||
                              key == "scale.samples_per_client" || key == "scale.parameters";
    return extrapolates && std::holds_alternative<std::monostate>(valueOf(document.editedScenario(), key));
}

} // namespace

std::vector<Problem> editedProblems(const StudyDocument& document)
{
    std::vector<Problem> problems = problemsOf(document.selectedScenario());
    if (document.editsProject())
        std::erase_if(problems, [&](const Problem& problem) {
            return document.project().differs(document.selectedScenario(), problem.key);
        });
    return problems;
}

SettingsPage::SettingsPage(StudyDocument& document, const std::vector<const Setting*>& settings,
                           const QList<QAction*>& actions, bool foldRare, QWidget* parent)
    : QScrollArea(parent), m_document(document), m_empty(plainLabel(tr("No setting here applies."), Tone::Muted))
{
    auto* form = new QWidget;
    auto* layout = new QVBoxLayout(form);
    layout->setContentsMargins(2, 4, 8, 8);
    layout->setSpacing(fieldSpacing + 4);
    std::vector<const Setting*> ranked = settings;
    std::ranges::stable_sort(ranked, {}, [](const Setting* setting) { return effectRank(*setting); });
    const auto firstOfSites = std::ranges::find_if(ranked, &Setting::perSite);
    const std::vector<const Setting*> leading(ranked.begin(), firstOfSites);
    std::vector<const Setting*> ofSites;
    std::vector<const Setting*> trailing;
    std::partition_copy(firstOfSites, ranked.end(), std::back_inserter(ofSites), std::back_inserter(trailing),
                        [](const Setting* setting) { return setting->perSite; });
    if (!leading.empty())
        addBlock(layout, leading, SettingRef::EveryGroup, foldRare);
    if (!ofSites.empty()) {
        addBlock(layout, ofSites, 0, foldRare);
        addBlock(layout, ofSites, Access::ServerSite, foldRare);
    }
    if (!trailing.empty())
        addBlock(layout, trailing, SettingRef::EveryGroup, foldRare);
    layout->addWidget(m_empty);
    for (QAction* action : actions) {
        auto* button = new QPushButton(action->text());
        connect(button, &QPushButton::clicked, action, &QAction::trigger);
        layout->addWidget(button);
    }
    layout->addStretch();
    setWidget(form);
    setWidgetResizable(true);
    setFrameShape(QFrame::NoFrame);
    setFocusPolicy(Qt::NoFocus);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
}

void SettingsPage::addBlock(QVBoxLayout* page, const std::vector<const Setting*>& settings, int site, bool foldRare)
{
    Block& block = m_blocks.emplace_back(Block{.widget = new QWidget, .site = site});
    auto* layout = new QVBoxLayout(block.widget);
    layout->setContentsMargins(0, 0, 0, 0);
    layout->setSpacing(fieldSpacing);
    page->addWidget(block.widget);
    if (site != SettingRef::EveryGroup || m_blocks.size() > 1) {
        auto* heading = new QLabel(site == Access::ServerSite ? tr("Server")
                                   : site >= 0                ? tr("Clients")
                                                              : tr("General"));
        setHeading(heading);
        auto* row = new QHBoxLayout;
        row->addWidget(heading);
        layout->addLayout(row);
        if (site >= 0) {
            m_group = new QComboBox;
            m_group->setObjectName("group");
            m_group->setAccessibleName(tr("Group of clients"));
            m_group->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
            row->addWidget(m_group, 1);
            connect(m_group, &QComboBox::activated, this, [this] {
                discardEntries();
                refresh();
            });
        }
    }
    for (const bool rare : {false, true}) {
        for (const Setting* setting : settings) {
            if ((isFolded(*setting) && foldRare) != rare)
                continue;
            if (rare && !block.more) {
                block.more = new QToolButton;
                block.more->setText(tr("More settings"));
                block.more->setCheckable(true);
                block.more->setAutoRaise(true);
                block.more->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
                connect(block.more, &QToolButton::toggled, this, &SettingsPage::refresh);
                layout->addWidget(block.more);
            }
            layout->addWidget(block.fields.emplace_back(
                new SettingField(m_document, setting->perSite ? siteKey(site, setting->key) : setting->key)));
        }
    }
}

void SettingsPage::setCompact()
{
    m_compact = true;
    for (const Block& block : m_blocks) {
        block.widget->layout()->setSpacing(fieldSpacing - 3);
        for (SettingField* field : block.fields)
            field->setHelpVisible(false);
    }
}

void SettingsPage::refreshGroups()
{
    const Scenario& scenario = m_document.editedScenario();
    const int groups = static_cast<int>(scenario.deployment.clients.size());
    const int chosen = groups == 1 ? 0 : std::min(m_group->currentData().toInt(), groups - 1);
    m_group->clear();
    m_group->addItem(siteOfKey(scenario, "clients.name"), SettingRef::EveryGroup);
    for (int group = 0; group < groups; ++group)
        m_group->addItem(siteOfKey(scenario, siteKey(group, "name")), group);
    m_group->setCurrentIndex(m_group->findData(chosen));
    m_group->setVisible(groups > 1);
    for (const Block& block : m_blocks)
        if (block.site >= 0)
            for (SettingField* field : block.fields)
                field->setSite(chosen);
}

bool SettingsPage::shows(const Problem& problem) const
{
    return std::ranges::any_of(m_blocks, [&problem](const Block& block) {
        return std::ranges::any_of(
            block.fields, [&problem](const SettingField* field) { return !field->problemIn({problem}).isEmpty(); });
    });
}

void SettingsPage::refresh()
{
    if (m_group)
        refreshGroups();
    const std::vector<Problem> problems = editedProblems(m_document);
    bool anyMatters = false;
    for (const Block& block : m_blocks) {
        const bool unfolded = !block.more || block.more->isChecked();
        bool anyRare = false;
        for (SettingField* field : block.fields) {
            const QString problem = field->problemIn(problems);
            const bool applies = matters(field->setting(), block.site, m_document) &&
                                 !(m_compact && isUnusedExtrapolation(field->key(), m_document));
            const bool shown = !problem.isEmpty() || (applies && (unfolded || !isFolded(field->setting())));
            anyMatters = anyMatters || applies;
            anyRare = anyRare || (applies && isFolded(field->setting()));
            if (shown)
                field->refresh(problem);
            field->setVisible(shown);
        }
        if (block.more) {
            block.more->setVisible(anyRare);
            block.more->setArrowType(unfolded ? Qt::DownArrow : Qt::RightArrow);
        }
    }
    m_empty->setVisible(!anyMatters);
}

void SettingsPage::discardEntries()
{
    for (const Block& block : m_blocks)
        for (SettingField* field : block.fields)
            field->discardEntry();
}

void SettingsPage::reveal(const std::string& key)
{
    const SettingRef wanted = findSetting(key);
    if (m_group && wanted.site >= 0)
        m_group->setCurrentIndex(m_group->findData(wanted.site));
    for (const Block& block : m_blocks) {
        for (SettingField* field : block.fields) {
            if (&field->setting() != wanted.setting ||
                (block.site == Access::ServerSite) != (wanted.site == Access::ServerSite))
                continue;
            if (block.more && isFolded(field->setting()))
                block.more->setChecked(true);
            refresh();
            widget()->layout()->activate();
            ensureWidgetVisible(field);
            field->setFocus();
        }
    }
}

} // namespace fedprint
