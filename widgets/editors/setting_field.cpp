#include "widgets/editors/setting_field.h"

#include "models/base/format.h"
#include "models/base/user_text.h"
#include "models/catalogue/entry.h"
#include "models/charts/plain_words.h"
#include "models/document/project.h"
#include "models/document/project_text.h"
#include "models/document/study_document.h"
#include "simulation/base/error.h"
#include "simulation/trace/trace.h"
#include "widgets/editors/entry_edit.h"
#include "widgets/editors/picker.h"
#include "widgets/editors/two_line_delegate.h"
#include "widgets/style/icons.h"
#include "widgets/window/dialogs.h"

#include <QCheckBox>
#include <QComboBox>
#include <QEvent>
#include <QFileDialog>
#include <QGridLayout>
#include <QLabel>
#include <QMenu>
#include <QSlider>
#include <QToolButton>

namespace fedprint
{
namespace
{

constexpr int sliderSteps = 200;

bool isLogarithmic(const Interval& span)
{
    return span.min > 0 && span.max / span.min >= 100;
}

double valueAtStep(const Interval& span, int step)
{
    const double part = static_cast<double>(step) / sliderSteps;
    if (isLogarithmic(span))
        return QString::number(span.min * std::pow(span.max / span.min, part), 'g', 2).toDouble();
    const double grain = std::pow(10, std::round(std::log10(span.max - span.min)) - 2);
    return QString::number(std::round(std::lerp(span.min, span.max, part) / grain) * grain, 'g', 6).toDouble();
}

int stepAtValue(const Interval& span, double value)
{
    value = std::clamp(value, span.min, span.max);
    const double part = isLogarithmic(span) ? std::log(value / span.min) / std::log(span.max / span.min)
                                            : (value - span.min) / (span.max - span.min);
    return qRound(part * sliderSteps);
}

/// Scrolling the form must not change the control that happens to pass under the pointer.
class WheelGuard : public QObject
{
public:
    explicit WheelGuard(QWidget* control) : QObject(control)
    {
        control->setFocusPolicy(Qt::StrongFocus);
        control->installEventFilter(this);
    }

    bool eventFilter(QObject* /*watched*/, QEvent* event) override
    {
        if (event->type() != QEvent::Wheel)
            return false;
        event->ignore();
        return true;
    }
};

/// The key of the link speed that goes with a group's hardware; empty for any other key.
std::string linkKeyOf(const std::string& key)
{
    const auto [setting, site] = findSetting(key);
    return setting->lookup == Lookup::Hardware && site != Access::ServerSite ? siteKey(site, "link_mbps")
                                                                             : std::string();
}

/// The link speed that a group takes from its hardware, unless one is entered. Of all groups, the first such.
std::optional<double> assumedLinkMbps(const Scenario& scenario, const std::string& linkKey)
{
    const int site = linkKey.empty() ? Access::ServerSite : findSetting(linkKey).site;
    for (int group = 0; site != Access::ServerSite && group < std::ssize(scenario.deployment.clients); ++group) {
        const bool named = site == group || site == SettingRef::EveryGroup;
        if (named && !scenario.deployment.clients[static_cast<std::size_t>(group)].linkMbps)
            return fallbackOf(scenario, siteKey(group, "link_mbps")).value_or(Fallback()).value;
    }
    return std::nullopt;
}

QString linkTo(const char* target, const QString& text)
{
    return QStringLiteral("<a href='%1' style='text-decoration:none; font-weight:600'>%2</a>")
        .arg(QLatin1String(target), text.toHtmlEscaped().replace(u' ', QChar::Nbsp));
}

} // namespace

SettingField::SettingField(StudyDocument& document, const std::string& key, QWidget* parent)
    : QWidget(parent), m_document(document), m_setting(findSetting(key).setting), m_key(key),
      m_note(plainLabel({}, Tone::Muted))
{
    const QString title = DisplayUnit{.symbol = QString::fromStdString(m_setting->unit)}.heading(
        QString::fromStdString(m_setting->label));
    m_control = createControl();
    m_control->setObjectName(QString::fromStdString(key));
    m_control->setAccessibleName(title);
    m_control->setAccessibleDescription(QString::fromStdString(m_setting->help));
    m_note->setFont(smallerFont(m_note->font()));
    m_note->setObjectName("note");
    setFocusProxy(m_control);

    auto* grid = new QGridLayout(this);
    grid->setContentsMargins(0, 0, 0, 0);
    grid->setHorizontalSpacing(4);
    grid->setVerticalSpacing(3);
    grid->setColumnStretch(0, 1);
    grid->setColumnStretch(1, 1);
    if (m_flag) {
        m_flag->setText(title);
        grid->addWidget(m_flag, 0, 0, 1, 3);
    } else {
        QLabel* label = plainLabel(QString(title).replace('/', QStringLiteral("/\u2060"))); // Keeps a unit on one line.
        label->setBuddy(m_control);
        label->setToolTip(plainToolTip(QString::fromStdString(key)));
        label->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
        m_control->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        const auto isLong = [](const Choice& choice) { return choice.label.size() > 16; };
        const bool wide =
            m_setting->access.type == SettingType::Text || std::ranges::any_of(m_setting->choices, isLong);
        grid->addWidget(label, 0, 0, 1, wide ? 2 : 1);
        grid->addWidget(m_control, wide ? 1 : 0, wide ? 0 : 1, 1, wide ? 2 : 1);
    }
    addPresets(grid);
    addBrowseButton(grid);
    addSlider(grid);
    grid->addWidget(m_note, 3, 0, 1, -1);
}

SettingField::~SettingField()
{
    // The control loses the focus as it goes, which must not enter its text.
    discardEntry();
}

QWidget* SettingField::createControl()
{
    if (m_setting->access.type == SettingType::Flag) {
        m_flag = new QCheckBox;
        connect(m_flag, &QCheckBox::clicked, this, [this](bool checked) { commit([checked] { return checked; }); });
        return m_flag;
    }
    if (!m_setting->choices.empty() && m_setting->lookup == Lookup::None) {
        m_choice = new QComboBox;
        new WheelGuard(m_choice);
        for (const Choice& choice : m_setting->choices)
            m_choice->addItem(QString::fromStdString(choice.label), QString::fromStdString(choice.id));
        connect(m_choice, &QComboBox::activated, this,
                [this] { commit([this] { return m_choice->currentData().toString().toStdString(); }); });
        return m_choice;
    }
    if (m_setting->lookup != Lookup::None) {
        auto* picker = new Picker(m_setting->lookup);
        connect(picker, &Picker::picked, this, [this](const QString& text) {
            if (text.trimmed().isEmpty())
                return refresh();
            commit([&text] { return text.trimmed().toStdString(); });
        });
        return m_text = picker;
    }
    auto* edit = new EntryEdit;
    m_text = edit;
    const auto commitText = [this] { commit([this] { return parseTyped(m_key, m_text->text()); }); };
    connect(edit, &EntryEdit::finished, this, commitText);
    if (m_setting->access.optional) {
        // The button takes effect at once, whereas a field emptied by keys may be about to get another number.
        QAction* clear = edit->addAction(crossIcon(), QLineEdit::TrailingPosition);
        clear->setToolTip(tr("Clear"));
        clear->setVisible(false);
        connect(edit, &QLineEdit::textChanged, clear,
                [clear](const QString& text) { clear->setVisible(!text.isEmpty()); });
        connect(clear, &QAction::triggered, this, [edit, commitText] {
            edit->clear();
            commitText();
        });
    }
    return m_text;
}

QMenu* SettingField::addMenuButton(QGridLayout* grid, int row, const QString& purpose)
{
    auto* button = new QToolButton;
    button->setText(QStringLiteral("…"));
    button->setToolTip(purpose);
    button->setAccessibleName(purpose);
    grid->addWidget(button, row, 2);
    auto* menu = new QMenu(button);
    connect(button, &QToolButton::clicked, menu,
            [button, menu] { menu->popup(button->mapToGlobal(button->rect().bottomLeft())); });
    return menu;
}

void SettingField::addPresets(QGridLayout* grid)
{
    if (m_setting->presets.empty())
        return;
    QMenu* menu = addMenuButton(grid, 0, tr("Published values"));
    for (const Preset& preset : m_setting->presets)
        menu->addAction(typedText(preset.value) + " · " + QString::fromStdString(preset.label), this,
                        [this, value = preset.value] { commit([value] { return value; }); });
}

void SettingField::addBrowseButton(QGridLayout* grid)
{
    if (!canNameFile(m_setting->lookup))
        return;
    const auto take = [this](const QString& path) {
        if (!path.isEmpty())
            commit([&path] { return path.toStdString(); });
    };
    QMenu* menu = addMenuButton(grid, 1, tr("Use your own"));
    const QString title = QString::fromStdString(m_setting->label);
    menu->addAction(tr("Choose a File…"), this, [this, take, title] { take(askOpenPath(this, title, {})); });
    if (m_setting->lookup == Lookup::Dataset)
        menu->addAction(tr("Choose a Folder…"), this,
                        [this, take, title] { take(QFileDialog::getExistingDirectory(this, title)); });
}

void SettingField::addSlider(QGridLayout* grid)
{
    if (!m_setting->slider)
        return;
    m_slider = new QSlider(Qt::Horizontal);
    new WheelGuard(m_slider);
    m_slider->setRange(0, sliderSteps);
    m_slider->setSingleStep(2);
    m_slider->setPageStep(sliderSteps / 10);
    m_slider->setAccessibleName(m_control->accessibleName());
    connect(m_slider, &QSlider::valueChanged, this,
            [this](int step) { commit([this, step] { return valueAtStep(*m_setting->slider, step); }); });
    grid->addWidget(m_slider, 2, 0, 1, -1);
}

void SettingField::setSite(int site)
{
    m_key = siteKey(site, m_setting->key);
    m_control->setObjectName(QString::fromStdString(m_key));
}

bool SettingField::isNamedBy(const std::string& key) const
{
    const SettingRef named = findSetting(key);
    const int site = findSetting(m_key).site;
    return named.setting == m_setting && (named.site == site || (named.site == SettingRef::EveryGroup && site >= 0));
}

QString SettingField::problemIn(const std::vector<Problem>& problems) const
{
    const auto found = std::ranges::find_if(problems, [this](const Problem& one) { return isNamedBy(one.key); });
    return found == problems.end() ? QString() : QString::fromStdString(found->message);
}

void SettingField::commit(const std::function<Value()>& read)
{
    const bool typed = hasPendingEntry() || m_setting->lookup != Lookup::None;
    try {
        const Value value = read();
        const std::optional<double> link =
            m_earlierLinkMbps ? m_earlierLinkMbps : assumedLinkMbps(m_document.editedScenario(), linkKeyOf(m_key));
        discardEntry();
        m_document.enter(m_key, value);
        m_earlierLinkMbps = link;
        refresh(m_problem);
        if (typed)
            Q_EMIT entered();
    } catch (const InputError& error) {
        m_refusal = QString::fromUtf8(error.what());
        refresh(m_problem);
    }
}

bool SettingField::hasPendingEntry() const
{
    return m_text && m_text->isModified();
}

bool SettingField::isDragged() const
{
    return m_slider && m_slider->isSliderDown();
}

void SettingField::discardEntry()
{
    m_refusal.clear();
    m_earlierLinkMbps.reset();
    if (m_text)
        m_text->setModified(false);
}

void SettingField::leaveFocusOnClick()
{
    for (int index = 0; index < layout()->count(); ++index)
        if (QWidget* part = layout()->itemAt(index)->widget(); part != m_text && part->focusPolicy() != Qt::NoFocus)
            part->setFocusPolicy(Qt::TabFocus);
}

void SettingField::setHelpVisible(bool visible)
{
    m_helpVisible = visible;
}

void SettingField::refresh(const QString& problem)
{
    const Scenario& scenario = m_document.editedScenario();
    const Value value = valueOf(scenario, m_key);
    m_problem = problem;
    // Where the help is left out, the figures behind a picked name still show.
    QString help = m_helpVisible ? QString::fromStdString(m_setting->help) : QString();
    m_control->setToolTip(m_helpVisible ? QString() : plainToolTip(QString::fromStdString(m_setting->help)));
    if (m_flag)
        m_flag->setChecked(std::get<bool>(value));
    else if (m_choice)
        refreshChoice(value);
    else
        refreshText(value, help);

    const auto axis = std::ranges::find_if(scenario.sweep, [this](const SweepAxis& one) { return isNamedBy(one.key); });
    const bool swept = axis != scenario.sweep.end();
    for (int index = 0; index < layout()->count(); ++index)
        if (QWidget* part = layout()->itemAt(index)->widget(); part != m_note)
            part->setEnabled(!swept);
    if (swept)
        help = tr("The sweep sets this, to %1 values.").arg(axis->values.size());
    if (!m_refusal.isEmpty())
        showNote(withSettingNames(withoutLeadingKey(m_refusal)) + u' ' +
                     tr("The results still use: %1.").arg(shownValue(scenario, m_key)),
                 true);
    else
        showNote(problem.isEmpty() ? help : withSettingNames(withoutLeadingKey(problem)), !problem.isEmpty());
    refreshRemark();
}

void SettingField::refreshRemark()
{
    const Project& project = m_document.project();
    const QString gap = QStringLiteral(" &nbsp; ");
    QStringList lines;
    if (m_document.editsProject()) {
        QStringList names;
        QString value;
        for (const Scenario& option : m_document.study().scenarios) {
            if (!project.differs(option, m_key) || !meansTheSameIn(project.shared(), option, m_key))
                continue;
            names << shownName(option.name);
            const bool ownGroups = findSetting(m_key).site >= 0 && project.differs(option, Project::fleetKey);
            value = ownGroups ? QString() : shownValue(option, m_key);
        }
        if (names.size() > 1)
            lines << tr("%1 options have their own.").arg(names.size()).toHtmlEscaped();
        else if (!names.isEmpty())
            lines << (value.isEmpty() ? tr("%1 has its own sites.").arg(names.front())
                                      : tr("%1 has its own: %2.").arg(names.front(), value))
                         .toHtmlEscaped();
        if (!value.isEmpty())
            lines.back() += gap + linkTo("all", tr("Apply to all"));
    } else if (const Scenario& option = m_document.selectedScenario();
               project.differs(option, m_key) && meansTheSameIn(project.shared(), option, m_key) &&
               (findSetting(m_key).site < 0 || !project.differs(option, Project::fleetKey))) {
        lines << tr("Project: %1.").arg(shownValue(project.shared(), m_key)).toHtmlEscaped() + gap +
                     linkTo("reset", tr("Reset")) + gap + linkTo("all", tr("Apply to all"));
    }
    if (const auto link = assumedLinkMbps(m_document.editedScenario(), linkKeyOf(m_key));
        link && m_earlierLinkMbps && link != m_earlierLinkMbps) {
        lines << tr("This hardware changes the assumed link speed from %1 to %2 Mbit/s.")
                         .arg(formatNumber(*m_earlierLinkMbps), formatNumber(*link))
                         .toHtmlEscaped() +
                     gap + linkTo("keep", tr("Keep %1 Mbit/s").arg(formatNumber(*m_earlierLinkMbps)));
    }
    if (!m_remark && !lines.isEmpty()) {
        m_remark = plainLabel({}, Tone::Muted);
        m_remark->setObjectName("remark");
        m_remark->setTextFormat(Qt::RichText);
        m_remark->setFont(m_note->font());
        m_remark->setTextInteractionFlags(Qt::LinksAccessibleByMouse | Qt::LinksAccessibleByKeyboard);
        connect(m_remark, &QLabel::linkActivated, this, &SettingField::followLink, Qt::QueuedConnection);
        static_cast<QGridLayout*>(layout())->addWidget(m_remark, 4, 0, 1, -1);
        setTabOrder(m_slider ? m_slider : m_control, m_remark);
    }
    if (m_remark) {
        m_remark->setText(lines.join(QStringLiteral("<br>")));
        m_remark->setVisible(!lines.isEmpty());
    }
}

void SettingField::followLink(const QString& link)
{
    const std::optional<double> earlierLink = m_earlierLinkMbps;
    discardEntry();
    if (link == u"reset")
        m_document.resetToProject(m_key);
    else if (link == u"all")
        m_document.applyToAll(m_key);
    else if (earlierLink)
        m_document.enter(linkKeyOf(m_key), *earlierLink);
    Q_EMIT entered();
}

void SettingField::refreshChoice(const Value& value)
{
    // The one list that a scenario adds to is that of the metrics, with an imported run's own.
    if (m_setting->access.type == SettingType::Text) {
        while (m_choice->count() > std::ssize(m_setting->choices))
            m_choice->removeItem(m_choice->count() - 1);
        if (const auto& recorded = m_document.editedScenario().recorded)
            for (const Metric& metric : recorded->ownMetrics)
                m_choice->addItem(QString::fromStdString(metric.label), QString::fromStdString(metric.id));
    }
    m_choice->setCurrentIndex(m_choice->findData(QString::fromStdString(valueText(value))));
}

void SettingField::refreshText(const Value& value, QString& help)
{
    const Scenario& scenario = m_document.editedScenario();
    const bool mixed = differsByGroup(scenario, m_key);
    QString shown = mixed ? QString() : m_key == "training.seed" ? typedText(value) : fieldText(value);
    if (m_setting->lookup != Lookup::None && !mixed) {
        const CatalogueEntry entry = storedEntry(m_setting->lookup, scenario, valueText(value));
        if (!entry.name.isEmpty())
            shown = entry.name;
        if (!entry.detail.isEmpty())
            help = withoutLeadingKey(entry.detail);
        m_text->setToolTip(plainToolTip(QString::fromStdString(m_setting->help)));
    }
    if (!m_text->isModified() && m_refusal.isEmpty() && m_text->text() != shown) {
        m_text->setText(shown);
        m_text->setCursorPosition(0);
    }
    const auto fallback = std::holds_alternative<std::monostate>(value) ? fallbackOf(scenario, m_key) : std::nullopt;
    if (m_setting->access.optional) {
        const bool ofModel = m_key.ends_with(".parameters") || m_key.ends_with(".flops_per_sample");
        m_text->setPlaceholderText(fallback  ? formatNumber(fallback->value, 4)
                                   : ofModel ? tr("The model's own")
                                             : tr("Not set"));
        if (fallback)
            m_text->setToolTip(plainToolTip(fallback->source));
    }
    if (mixed)
        m_text->setPlaceholderText(tr("Various"));
    else if (!m_setting->access.optional)
        m_text->setPlaceholderText(m_setting->lookup == Lookup::None ? QString() : Picker::tr("Type to search"));
    if (m_slider && !m_slider->isSliderDown()) {
        const double* entered = std::get_if<double>(&value);
        const double number = entered ? *entered : fallback.value_or(Fallback()).value;
        // Several steps can round to one value; moving the handle back would keep the keys from ever passing it.
        const QSignalBlocker quiet(m_slider);
        if (valueAtStep(*m_setting->slider, m_slider->value()) != number)
            m_slider->setValue(stepAtValue(*m_setting->slider, number));
    }
}

void SettingField::showNote(const QString& text, bool error)
{
    m_note->setText(text);
    m_note->setVisible(!text.isEmpty());
    if (std::exchange(m_showsError, error) == error)
        return;
    setTone(m_note, error ? Tone::Error : Tone::Muted);
    setTone(m_control, error ? Tone::Error : Tone::Normal);
}

} // namespace fedprint
