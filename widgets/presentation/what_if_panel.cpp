#include "widgets/presentation/what_if_panel.h"

#include "models/catalogue/sweep_entry.h"
#include "models/charts/chart_text.h"
#include "models/document/study_document.h"
#include "widgets/editors/setting_field.h"
#include "widgets/style/theme.h"

#include <QBoxLayout>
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
    return rank == 0   ? WhatIfPanel::tr("All clients")
           : rank == 1 ? WhatIfPanel::tr("Server")
                       : WhatIfPanel::tr("Whole scenario");
}

} // namespace

WhatIfPanel::WhatIfPanel(StudyDocument& document, QWidget* parent)
    : View(document, parent), m_scenarios(new QComboBox), m_fieldLayout(new QVBoxLayout), m_change(plainLabel({})),
      m_restore(new QPushButton(tr("Restore"))), m_original(document.study().scenarios),
      m_originalBaseline(document.study().baseline)
{
    setAutoFillBackground(true);
    setBackgroundRole(QPalette::Window);
    m_pinned = QSettings()
                   .value(pinnedKey, QStringList{"clients.location", "clients.grid_g_per_kwh", "server.location",
                                                 "server.pue", "network.kwh_per_gb"})
                   .toStringList();
    m_scenarios->setObjectName(QStringLiteral("shownScenario"));
    m_scenarios->setAccessibleName(tr("Scenario"));
    m_scenarios->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    m_change->setObjectName(QStringLiteral("change"));
    m_restore->setToolTip(tr("Put every scenario back as it was when the presentation began"));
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
    layout->addWidget(scroll, 1);
    layout->addWidget(m_change);
    layout->addLayout(buttons);

    connect(m_scenarios, &QComboBox::activated, this,
            [this](int index) { this->document().select(static_cast<std::size_t>(index)); });
    connect(menu, &QMenu::aboutToShow, this, [this, owners] { fillPinMenus(owners); });
    connect(&document.undoStack(), &QUndoStack::indexChanged, this, [this] { m_edited = true; });
    connect(m_restore, &QPushButton::clicked, this, [this] {
        this->document().edit(tr("Restore scenarios"), [this](Study& study) {
            study.scenarios = m_original;
            study.baseline = m_originalBaseline;
        });
        m_edited = false;
    });
    createFields();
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
    return setting.stage == Stage::Accounting && aboutCarbon && !setting.advanced;
}

void WhatIfPanel::createFields()
{
    for (const auto& [field, heading] : std::exchange(m_fields, {})) {
        delete field;
        delete heading;
    }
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
        }
        auto* field = new SettingField(document(), key.toStdString());
        field->setHelpVisible(false);
        m_fieldLayout->addWidget(field);
        m_fields.emplace_back(field, heading);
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
    m_restore->setEnabled(m_edited);
    const Scenario& scenario = document().selectedScenario();
    const std::vector<Problem> problems = problemsOf(scenario);
    for (const auto& [field, heading] : m_fields) {
        // A lone group's own key lets the field show the looked-up figure that it would override.
        if (field->key().starts_with("clients."))
            field->setSite(scenario.deployment.clients.size() == 1 ? 0 : SettingRef::EveryGroup);
        field->refresh(field->problemIn(problems));
        const auto applies = field->setting().applies;
        field->setEnabled(!applies || applies(scenario));
    }
}

} // namespace fedprint
