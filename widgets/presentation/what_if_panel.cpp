#include "widgets/presentation/what_if_panel.h"

#include "models/catalogue/sweep_entry.h"
#include "models/charts/chart_text.h"
#include "models/document/project_text.h"
#include "models/document/setting_order.h"
#include "models/document/study_document.h"
#include "widgets/editors/setting_field.h"
#include "widgets/editors/settings_page.h"
#include "widgets/style/theme.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QComboBox>
#include <QLabel>
#include <QMenu>
#include <QPushButton>
#include <QScrollArea>
#include <QSettings>
#include <QUndoStack>

namespace fedprint
{
namespace
{

const QString pinnedKey = QStringLiteral("presentation/pinned");

/// Orders settings: 0 for those of the clients, 1 for the server's and 2 for any other.
int ownerRank(const QString& key)
{
    return key.startsWith(u"clients.") ? 0 : key.startsWith(u"server.") ? 1 : 2;
}

QString ownerTitle(int rank)
{
    return rank == 0 ? WhatIfPanel::tr("Clients") : rank == 1 ? WhatIfPanel::tr("Server") : WhatIfPanel::tr("General");
}

} // namespace

WhatIfPanel::WhatIfPanel(StudyDocument& document, QWidget* parent)
    : View(document, parent), m_scenarios(new QComboBox), m_alone(new QCheckBox(tr("Change this option only"))),
      m_sites(new QComboBox(this)), m_fieldLayout(new QVBoxLayout), m_change(plainLabel({})),
      m_restore(new QPushButton(tr("Restore"))), m_original(document.study().scenarios),
      m_originalBaseline(document.study().baseline), m_originalStep(document.undoStack().index())
{
    setAutoFillBackground(true);
    setBackgroundRole(QPalette::Window);
    m_pinned = QSettings()
                   .value(pinnedKey, QStringList{"clients.location", "clients.grid_g_per_kwh", "server.location",
                                                 "server.pue", "scale.runs_per_year", "network.kwh_per_gb"})
                   .toStringList();
    m_scenarios->setObjectName(QStringLiteral("shownScenario"));
    m_scenarios->setAccessibleName(tr("Option"));
    m_scenarios->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    m_alone->setObjectName(QStringLiteral("thisOptionOnly"));
    m_sites->setObjectName(QStringLiteral("shownSite"));
    m_sites->setAccessibleName(tr("Site to change"));
    m_sites->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    m_change->setObjectName(QStringLiteral("change"));
    m_restore->setToolTip(tr("Put every option back as it was when the presentation began"));
    auto* pin = new QPushButton(tr("Pin"));
    pin->setObjectName(QStringLiteral("pin"));
    auto* menu = new QMenu(pin);
    pin->setMenu(menu);
    const std::array owners{menu->addMenu(ownerTitle(0)), menu->addMenu(ownerTitle(1)), menu->addMenu(ownerTitle(2))};

    auto* page = new QWidget;
    auto* pageLayout = new QVBoxLayout(page);
    pageLayout->setContentsMargins({});
    pageLayout->addLayout(m_fieldLayout);
    pageLayout->addStretch();
    auto* scroll = new QScrollArea;
    scroll->setFrameShape(QFrame::NoFrame);
    scroll->setFocusPolicy(Qt::NoFocus);
    scroll->setWidgetResizable(true);
    scroll->setWidget(page);
    auto* buttons = new QHBoxLayout;
    buttons->addWidget(pin);
    buttons->addWidget(m_restore);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(18, 22, 18, 12);
    layout->addWidget(plainLabel(tr("What if…"), Tone::Muted));
    layout->addWidget(m_scenarios);
    layout->addWidget(m_alone);
    layout->addWidget(scroll, 1);
    layout->addWidget(m_change);
    layout->addLayout(buttons);

    // Only a text field takes the keys when it is clicked, so that they go on turning the slides.
    for (QWidget* control : QWidgetList{m_scenarios, m_alone, m_sites, pin, m_restore})
        control->setFocusPolicy(Qt::TabFocus);

    connect(m_scenarios, &QComboBox::activated, this,
            [this](int index) { this->document().select(static_cast<std::size_t>(index)); });
    connect(menu, &QMenu::aboutToShow, this, [this, owners] { fillPinMenus(owners); });
    connect(m_alone, &QCheckBox::clicked, this, [this](bool alone) { this->document().setEditsProject(!alone); });
    connect(m_sites, &QComboBox::activated, this, &WhatIfPanel::discardEntries);
    for (const auto moved :
         {&StudyDocument::scopeChanged, &StudyDocument::historyMoved, &StudyDocument::selectionChanged})
        connect(&document, moved, this, &WhatIfPanel::discardEntries);
    connect(m_restore, &QPushButton::clicked, this, &WhatIfPanel::restore);
    document.setEditsProject(true);
    createFields();
}

bool WhatIfPanel::hasWhatIfs() const
{
    return document().study().scenarios != m_original || document().study().baseline != m_originalBaseline;
}

void WhatIfPanel::restore()
{
    // Undoing leaves a saved study unmodified. An edit covers what undo cannot reach exactly.
    QUndoStack& history = document().undoStack();
    history.setIndex(std::min(m_originalStep, history.index()));
    document().edit(tr("Take back the what-ifs"), [this](Study& study) {
        study.scenarios = m_original;
        study.baseline = m_originalBaseline;
    });
    discardEntries();
}

void WhatIfPanel::discardEntries()
{
    for (const auto& [field, heading] : m_fields)
        field->discardEntry();
    requestRefresh();
}

void WhatIfPanel::showChange(const QString& text)
{
    m_change->setText(text);
}

bool WhatIfPanel::isOffered(const std::string& key) const
{
    const Setting& setting = *findSetting(key).setting;
    const bool aboutCarbon =
        setting.section != Section::General && setting.section != Section::Trust && setting.section != Section::Weights;
    return setting.stage == Stage::Accounting && aboutCarbon && !isFolded(setting);
}

void WhatIfPanel::createFields()
{
    for (const auto& [field, heading] : std::exchange(m_fields, {})) {
        delete field;
        delete heading;
    }
    m_fieldLayout->removeWidget(m_sites);
    const std::vector<std::string> known = sweepableKeys(Scenario());
    m_pinned.removeIf([&](const QString& key) { return std::ranges::count(known, key.toStdString()) == 0; });
    std::ranges::stable_sort(m_pinned, {}, ownerRank);
    int lastRank = -1;
    for (const QString& key : std::as_const(m_pinned)) {
        QLabel* heading = nullptr;
        if (std::exchange(lastRank, ownerRank(key)) != ownerRank(key)) {
            heading = plainLabel(ownerTitle(lastRank));
            QFont strong;
            strong.setWeight(QFont::DemiBold);
            heading->setFont(strong);
            heading->setContentsMargins(0, 10, 0, 0);
            m_fieldLayout->addWidget(heading);
            if (lastRank == 0)
                m_fieldLayout->addWidget(m_sites);
        }
        auto* field = new SettingField(document(), key.toStdString());
        field->setHelpVisible(false);
        field->leaveFocusOnClick();
        m_fieldLayout->addWidget(field);
        m_fields.emplace_back(field, heading);
        connect(field, &SettingField::entered, this, [this, field] {
            if (field->isAncestorOf(window()->focusWidget()))
                Q_EMIT entryFinished();
        });
    }
    requestRefresh();
}

void WhatIfPanel::fillPinMenus(const std::array<QMenu*, 3>& owners)
{
    std::ranges::for_each(owners, &QMenu::clear);
    for (const std::string& offered : sweepableKeys(Scenario())) {
        const QString key = QString::fromStdString(offered);
        if (!isOffered(offered) && !m_pinned.contains(key))
            continue;
        QAction* action =
            owners[ownerRank(key)]->addAction(QString::fromStdString(findSetting(offered).setting->label));
        action->setObjectName(QStringLiteral("pin:") + key);
        action->setCheckable(true);
        action->setChecked(m_pinned.contains(key));
        connect(action, &QAction::triggered, this, [this, key](bool pinned) { setPinned(key, pinned); });
    }
}

void WhatIfPanel::setPinned(const QString& key, bool pinned)
{
    m_pinned.removeAll(key);
    if (pinned)
        m_pinned << key;
    QSettings().setValue(pinnedKey, m_pinned);
    createFields();
}

void WhatIfPanel::refreshSites()
{
    const Scenario& scenario = document().editedScenario();
    const int groups = static_cast<int>(scenario.deployment.clients.size());
    const int chosen = std::clamp(m_sites->currentIndex(), 0, groups);
    m_sites->clear();
    m_sites->addItem(siteOfKey(scenario, "clients.name"), SettingRef::EveryGroup);
    for (int group = 0; group < groups; ++group)
        m_sites->addItem(siteOfKey(scenario, siteKey(group, "name")), group);
    m_sites->setCurrentIndex(chosen);
    m_sites->setVisible(groups > 1 && m_fieldLayout->indexOf(m_sites) >= 0);
}

void WhatIfPanel::refresh()
{
    const Study& study = document().study();
    if (m_scenarios->count() != std::ssize(study.scenarios)) {
        m_scenarios->clear();
        for (std::size_t index = 0; index < study.scenarios.size(); ++index)
            m_scenarios->addItem(markerIcon(scenarioStyle(study.scenarios[index].colour, index == study.baseline)),
                                 QString::fromStdString(study.scenarios[index].name));
    }
    m_scenarios->setCurrentIndex(static_cast<int>(document().selected()));
    m_restore->setEnabled(hasWhatIfs());
    m_alone->setVisible(study.scenarios.size() > 1);
    m_alone->setChecked(!document().editsProject());
    refreshSites();
    const Scenario& scenario = document().editedScenario();
    const std::vector<Problem> problems = editedProblems(document());
    for (const auto& [field, heading] : m_fields) {
        // A lone group's own key lets the field show the looked-up figure that it would override.
        if (field->key().starts_with("clients."))
            field->setSite(scenario.deployment.clients.size() == 1 ? 0 : m_sites->currentData().toInt());
        field->refresh(field->problemIn(problems));
        const auto applies = field->setting().applies;
        field->setEnabled(!applies || (document().editsProject() ? std::ranges::any_of(study.scenarios, applies)
                                                                 : applies(scenario)));
    }
}

} // namespace fedprint
