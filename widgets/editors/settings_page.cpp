#include "widgets/editors/settings_page.h"

#include "models/base/user_text.h"
#include "models/document/study_document.h"
#include "widgets/editors/setting_field.h"
#include "widgets/style/theme.h"

#include <QAction>
#include <QBoxLayout>
#include <QComboBox>
#include <QLabel>
#include <QPushButton>
#include <QToolButton>

namespace fedprint
{
namespace
{

constexpr int fieldSpacing = 10;

bool matters(const Setting& setting, int site, const Scenario& scenario)
{
    const bool clientsOnly = setting.key == "share" || setting.key == "link_mbps" || setting.key == "round_overhead_s";
    return (!setting.applies || setting.applies(scenario)) && !(clientsOnly && site == Access::ServerSite);
}

} // namespace

SettingsPage::SettingsPage(StudyDocument& document, const std::vector<const Setting*>& settings,
                           const QList<QAction*>& actions, bool foldRare, QWidget* parent)
    : QScrollArea(parent), m_document(document),
      m_empty(plainLabel(tr("No setting here applies to this scenario."), Tone::Muted))
{
    auto* form = new QWidget;
    auto* layout = new QVBoxLayout(form);
    layout->setContentsMargins(2, 4, 8, 8);
    layout->setSpacing(fieldSpacing + 4);
    for (const int site : {SettingRef::EveryGroup, 0, Access::ServerSite}) {
        std::vector<const Setting*> own;
        std::ranges::copy_if(settings, std::back_inserter(own), [site](const Setting* setting) {
            return setting->perSite == (site != SettingRef::EveryGroup);
        });
        if (!own.empty())
            addBlock(layout, own, site, foldRare);
    }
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
    if (site != SettingRef::EveryGroup) {
        auto* heading = new QLabel(site == Access::ServerSite ? tr("Server") : tr("Clients"));
        setHeading(heading);
        auto* row = new QHBoxLayout;
        row->addWidget(heading);
        layout->addLayout(row);
        if (site >= 0) {
            m_group = new QComboBox;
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
            if ((setting->advanced && foldRare) != rare)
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

void SettingsPage::refreshGroups()
{
    const std::vector<Site>& groups = m_document.selectedScenario().deployment.clients;
    const int chosen = std::clamp(m_group->currentIndex(), 0, static_cast<int>(groups.size()) - 1);
    m_group->clear();
    for (const Site& group : groups) {
        const QString name =
            group.name.empty() ? shownName(group.hardware) + ", " + shownName(group.location) : shownName(group.name);
        m_group->addItem(QStringLiteral("%1. %2").arg(QString::number(m_group->count() + 1), name));
    }
    m_group->setCurrentIndex(chosen);
    m_group->setVisible(groups.size() > 1);
    for (const Block& block : m_blocks)
        if (block.site >= 0)
            for (SettingField* field : block.fields)
                field->setSite(chosen);
}

void SettingsPage::refresh()
{
    if (m_group)
        refreshGroups();
    const Scenario& scenario = m_document.selectedScenario();
    const std::vector<Problem> problems = problemsOf(scenario);
    bool anyMatters = false;
    for (const Block& block : m_blocks) {
        const bool unfolded = !block.more || block.more->isChecked();
        bool anyRare = false;
        for (SettingField* field : block.fields) {
            const QString problem = field->problemIn(problems);
            const bool applies = matters(field->setting(), block.site, scenario);
            const bool shown = !problem.isEmpty() || (applies && (unfolded || !field->setting().advanced));
            anyMatters = anyMatters || applies;
            anyRare = anyRare || (applies && field->setting().advanced);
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
        m_group->setCurrentIndex(wanted.site);
    for (const Block& block : m_blocks) {
        for (SettingField* field : block.fields) {
            if (&field->setting() != wanted.setting ||
                (block.site == Access::ServerSite) != (wanted.site == Access::ServerSite))
                continue;
            if (block.more && field->setting().advanced)
                block.more->setChecked(true);
            refresh();
            widget()->layout()->activate();
            ensureWidgetVisible(field);
            field->setFocus();
        }
    }
}

} // namespace fedprint
