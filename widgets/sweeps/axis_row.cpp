#include "widgets/sweeps/axis_row.h"

#include "models/catalogue/sweep_entry.h"
#include "models/charts/chart_text.h"
#include "simulation/base/error.h"
#include "widgets/editors/picker.h"
#include "widgets/style/theme.h"

#include <QComboBox>
#include <QCompleter>
#include <QGridLayout>
#include <QLabel>
#include <QToolButton>

namespace fedprint
{

AxisRow::AxisRow(const Scenario& scenario, const SweepAxis& axis, QWidget* parent)
    : QWidget(parent), m_scenario(scenario), m_setting(new QComboBox), m_values(new QLineEdit),
      m_note(plainLabel({}, Tone::Muted))
{
    std::vector<std::string> keys = sweepableKeys(scenario);
    if (std::ranges::count(keys, axis.key) == 0)
        keys.push_back(axis.key);
    for (const std::string& key : keys) {
        const DisplayUnit unit{1, QString::fromStdString(findSetting(key).setting->unit)};
        m_setting->addItem(unit.heading(settingTitle(key)), QString::fromStdString(key));
    }
    m_setting->setObjectName(QStringLiteral("setting"));
    m_setting->setAccessibleName(tr("Setting"));
    m_setting->setFixedWidth(fontMetrics().averageCharWidth() * 32);
    m_setting->setMaxVisibleItems(18);
    auto* search = new EntryEdit;
    m_setting->setLineEdit(search);
    m_setting->setInsertPolicy(QComboBox::NoInsert);
    m_setting->completer()->setFilterMode(Qt::MatchContains);
    m_setting->completer()->setCompletionMode(QCompleter::PopupCompletion);
    m_setting->setCurrentIndex(m_setting->findData(QString::fromStdString(axis.key)));
    m_values->setObjectName(QStringLiteral("values"));
    m_values->setAccessibleName(tr("Values"));
    m_values->setMaxLength(std::numeric_limits<int>::max());
    m_values->setText(sweepValuesText(axis));
    m_values->setCursorPosition(0);
    m_note->setObjectName(QStringLiteral("note"));
    auto* remove = new QToolButton;
    remove->setObjectName(QStringLiteral("remove"));
    remove->setText(tr("Remove"));
    remove->setAutoRaise(true);

    auto* grid = new QGridLayout(this);
    grid->setContentsMargins({});
    grid->setVerticalSpacing(3);
    grid->addWidget(m_setting, 0, 0);
    grid->addWidget(m_values, 0, 1);
    grid->addWidget(remove, 0, 2);
    grid->addWidget(m_note, 2, 0, 1, 3);
    showSetting();

    connect(m_setting, &QComboBox::currentIndexChanged, this, [this] {
        m_values->setText(sweepValuesText({key(), suggestedValues(m_scenario, key())}));
        showSetting();
        Q_EMIT edited();
    });
    // A search that was abandoned must not look like the chosen setting.
    const auto showChosen = [this] { m_setting->setEditText(m_setting->itemText(m_setting->currentIndex())); };
    connect(search, &EntryEdit::finished, this, showChosen);
    connect(search, &QLineEdit::editingFinished, this, showChosen);
    connect(m_values, &QLineEdit::textEdited, this, &AxisRow::edited);
    connect(remove, &QToolButton::clicked, this, &AxisRow::removeRequested);
}

std::string AxisRow::key() const
{
    return m_setting->currentData().toString().toStdString();
}

void AxisRow::showSetting()
{
    m_setting->lineEdit()->setCursorPosition(0);
    delete std::exchange(m_picker, nullptr);
    const Lookup lookup = findSetting(key()).setting->lookup;
    if (lookup == Lookup::None)
        return;
    m_picker = new Picker(lookup);
    m_picker->setPlaceholderText(tr("Search for one to add"));
    m_picker->setAccessibleName(m_picker->placeholderText());
    static_cast<QGridLayout*>(layout())->addWidget(m_picker, 1, 1);
    setTabOrder(m_values, m_picker);
    connect(m_picker, &Picker::picked, this, [this](const QString& text) {
        if (text.trimmed().isEmpty())
            return;
        SweepAxis axis = read().value_or(SweepAxis{key()});
        if (const Value value = text.toStdString(); std::ranges::count(axis.values, value) == 0)
            axis.values.push_back(value);
        m_values->setText(sweepValuesText(axis));
        QMetaObject::invokeMethod(m_picker, &QLineEdit::clear, Qt::QueuedConnection);
        Q_EMIT edited();
    });
}

std::optional<SweepAxis> AxisRow::read()
{
    try {
        SweepAxis axis{key(), parseSweepValues(key(), m_values->text())};
        m_note->setText(QString::fromStdString(findSetting(axis.key).setting->help));
        setTone(m_note, Tone::Muted);
        setTone(m_values, Tone::Normal);
        return axis;
    } catch (const InputError& error) {
        showError(QString::fromUtf8(error.what()));
        return std::nullopt;
    }
}

void AxisRow::focusValues()
{
    m_values->setFocus();
}

void AxisRow::showError(const QString& message)
{
    m_note->setText(message);
    setTone(m_note, Tone::Error);
    setTone(m_values, Tone::Error);
}

} // namespace fedprint
