#include "widgets/editors/setting_field.h"

#include "models/base/format.h"
#include "models/catalogue/entry.h"
#include "models/document/study_document.h"
#include "simulation/base/error.h"
#include "widgets/editors/picker.h"
#include "widgets/editors/two_line_delegate.h"
#include "widgets/window/dialogs.h"

#include "simulation/trace/trace.h"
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

/// Removes the leading key from a message that is shown beside its own field.
QString withoutKey(const QString& message)
{
    const qsizetype colon = message.indexOf(": ");
    if (colon < 0 || message.left(colon).contains(' '))
        return message;
    return message.mid(colon + 2, 1).toUpper() + message.mid(colon + 3);
}

/// Whether `key` stands for all groups of clients, and their values differ.
bool differsByGroup(const Scenario& scenario, const std::string& key)
{
    const auto [setting, site] = findSetting(key);
    if (!setting->perSite || site != SettingRef::EveryGroup)
        return false;
    const Value first = setting->access.get(scenario, 0);
    for (int group = 1; group < std::ssize(scenario.deployment.clients); ++group)
        if (setting->access.get(scenario, group) != first)
            return true;
    return false;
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
    m_text = new QLineEdit;
    m_text->setClearButtonEnabled(m_setting->access.optional);
    const auto commitText = [this] { commit([this] { return parseTyped(m_key, m_text->text()); }); };
    connect(m_text, &QLineEdit::editingFinished, this, [this, commitText] {
        if (m_text->isModified())
            commitText();
    });
    // The clear button takes effect at once, whereas a field emptied by keys may be about to get another number.
    // QLineEdit owns that button and has no signal for it.
    if (auto* clear = m_text->findChild<QToolButton*>())
        connect(clear, &QToolButton::clicked, this, commitText, Qt::QueuedConnection);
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

void SettingField::commit(const std::function<Value()>& entered)
{
    try {
        const Value value = entered();
        discardEntry();
        if (m_setting->lookup == Lookup::Model)
            m_document.chooseModel(m_document.selected(), valueText(value));
        else
            m_document.setValue(m_document.selected(), m_key, value);
        refresh();
    } catch (const InputError& error) {
        m_refusal = QString::fromUtf8(error.what());
        showNote(withoutKey(m_refusal), true);
    }
}

bool SettingField::hasPendingEntry() const
{
    return m_text && m_text->isModified();
}

void SettingField::discardEntry()
{
    m_refusal.clear();
    if (m_text)
        m_text->setModified(false);
}

void SettingField::setHelpVisible(bool visible)
{
    m_helpVisible = visible;
}

void SettingField::refresh(const QString& problem)
{
    const Scenario& scenario = m_document.selectedScenario();
    const Value value = valueOf(scenario, m_key);
    QString help = QString::fromStdString(m_setting->help);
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
    const QString error = m_refusal.isEmpty() ? problem : m_refusal;
    showNote(error.isEmpty() ? help : withoutKey(error), !error.isEmpty());
}

void SettingField::refreshChoice(const Value& value)
{
    // The one list that a scenario adds to is that of the metrics, with an imported run's own.
    if (m_setting->access.type == SettingType::Text) {
        while (m_choice->count() > std::ssize(m_setting->choices))
            m_choice->removeItem(m_choice->count() - 1);
        if (const auto& recorded = m_document.selectedScenario().recorded)
            for (const Metric& metric : recorded->ownMetrics)
                m_choice->addItem(QString::fromStdString(metric.label), QString::fromStdString(metric.id));
    }
    m_choice->setCurrentIndex(m_choice->findData(QString::fromStdString(valueText(value))));
}

void SettingField::refreshText(const Value& value, QString& help)
{
    const Scenario& scenario = m_document.selectedScenario();
    const bool mixed = differsByGroup(scenario, m_key);
    QString shown = mixed ? QString() : typedText(value);
    if (m_setting->lookup != Lookup::None && !mixed) {
        const CatalogueEntry entry = storedEntry(m_setting->lookup, scenario, valueText(value));
        if (!entry.name.isEmpty())
            shown = entry.name;
        if (!entry.detail.isEmpty())
            help = withoutKey(entry.detail);
        m_text->setToolTip(plainToolTip(QString::fromStdString(m_setting->help)));
    }
    if (!m_text->isModified() && m_refusal.isEmpty() && m_text->text() != shown) {
        m_text->setText(shown);
        m_text->setCursorPosition(0);
    }
    const auto fallback = std::holds_alternative<std::monostate>(value) ? fallbackOf(scenario, m_key) : std::nullopt;
    if (m_setting->access.optional) {
        m_text->setPlaceholderText(fallback ? formatNumber(fallback->value, 4) : tr("Not set"));
        m_text->setToolTip(fallback ? plainToolTip(fallback->source) : QString());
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
    m_note->setVisible(error || m_helpVisible);
    if (std::exchange(m_showsError, error) == error)
        return;
    setTone(m_note, error ? Tone::Error : Tone::Muted);
    setTone(m_control, error ? Tone::Error : Tone::Normal);
}

} // namespace fedprint
