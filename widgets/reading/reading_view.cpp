#include "widgets/reading/reading_view.h"

#include "models/base/format.h"
#include "models/base/user_text.h"
#include "models/import/reading_text.h"
#include "simulation/base/text.h"
#include "widgets/style/theme.h"

#include <QComboBox>
#include <QHeaderView>
#include <QLabel>
#include <QScrollBar>
#include <QTableWidget>
#include <QVBoxLayout>
#include <QWheelEvent>

#include <numeric>

namespace fedprint
{
namespace
{

enum ReadingColumn { ReadingName, ReadingExamples, ReadingRole, ReadingUnit, ReadingBasis, ReadingColumns };

constexpr std::size_t mostColumnsShown = 300;

/// A list to choose from in a table, which leaves the wheel to scroll the table.
class CellChoice : public QComboBox
{
public:
    CellChoice(const std::string& name, const QString& accessibleName)
    {
        setObjectName(QString::fromStdString(name));
        setAccessibleName(accessibleName);
        setFocusPolicy(Qt::StrongFocus);
    }

    void add(const std::string& id, const std::string& label, const std::string& current)
    {
        addItem(QString::fromStdString(label), QString::fromStdString(id));
        if (id == current)
            setCurrentIndex(count() - 1);
    }

    std::string chosen() const { return currentData().toString().toStdString(); }

protected:
    void wheelEvent(QWheelEvent* event) override { event->ignore(); }
};

/// Of a very wide table, the columns that differ from the commonest reading, and as many of the rest as fit.
std::vector<std::size_t> shownColumns(const FileReading& reading)
{
    std::map<std::string, std::size_t> counts;
    for (const ColumnReading& column : reading.columns)
        ++counts[column.role];
    std::vector<std::size_t> shown(reading.columns.size());
    std::iota(shown.begin(), shown.end(), 0);
    std::ranges::stable_sort(shown, {}, [&](std::size_t index) { return counts[reading.columns[index].role]; });
    shown.resize(std::min(shown.size(), mostColumnsShown));
    std::ranges::sort(shown);
    return shown;
}

} // namespace

ReadingView::ReadingView(QWidget* parent)
    : QWidget(parent), m_table(new QTableWidget(0, ReadingColumns)), m_leftOut(plainLabel({}, Tone::Warning))
{
    m_table->setObjectName("reading");
    m_table->setAccessibleName(tr("How the file is read"));
    m_table->setHorizontalHeaderLabels({tr("In the file"), tr("First values"), tr("Read as"), tr("Unit"), tr("Why")});
    m_table->setEditTriggers(QAbstractItemView::NoEditTriggers);
    m_table->setSelectionMode(QAbstractItemView::NoSelection);
    m_table->setTabKeyNavigation(false);
    m_table->setWordWrap(false);
    m_table->verticalHeader()->hide();
    m_table->verticalHeader()->setDefaultSectionSize(QComboBox().sizeHint().height() + 2);
    m_table->horizontalHeader()->setDefaultAlignment(Qt::AlignLeft | Qt::AlignVCenter);
    for (const int column : {ReadingName, ReadingExamples, ReadingBasis})
        m_table->horizontalHeader()->setSectionResizeMode(column, QHeaderView::Stretch);
    m_leftOut->setObjectName("leftOut");
    m_leftOut->setTextInteractionFlags(Qt::TextSelectableByMouse);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(m_table, 1);
    layout->addWidget(m_leftOut);
    setReading({});
}

void ReadingView::setReading(FileReading reading)
{
    const QWidget* focus = focusWidget();
    const QString focused = focus != nullptr && focus->hasFocus() ? focus->objectName() : QString();
    const int scrolled = m_table->verticalScrollBar()->value();
    m_reading = std::move(reading);
    // The table deletes its cells' widgets later, and until then they must not be found by name.
    for (QWidget* old : std::exchange(m_choices, {}))
        old->setObjectName({});
    m_table->setRowCount(0);
    const std::vector<std::size_t> columns = shownColumns(m_reading);
    m_table->setRowCount(static_cast<int>(m_reading.facts.size() + columns.size()));
    int row = 0;
    for (const FactReading& fact : m_reading.facts)
        showFact(row++, fact);
    for (const std::size_t index : columns)
        showColumn(row++, index);
    for (const int column : {ReadingRole, ReadingUnit}) {
        int width = 0;
        for (row = 0; row < m_table->rowCount(); ++row) {
            if (const QWidget* choice = m_table->cellWidget(row, column))
                width = std::max(width, choice->sizeHint().width());
        }
        m_table->setColumnHidden(column, width == 0);
        m_table->setColumnWidth(column, width);
    }
    m_table->setColumnHidden(ReadingExamples, columns.empty());
    m_table->verticalScrollBar()->setValue(scrolled);
    if (const auto again = std::ranges::find(m_choices, focused, &QWidget::objectName); again != m_choices.end())
        (*again)->setFocus();

    std::vector<std::string> sentences = m_reading.leftOut;
    if (const std::size_t hidden = m_reading.columns.size() - columns.size(); hidden > 0)
        sentences.push_back(tr("Further columns that are read like these: %1.").arg(hidden).toStdString());
    m_leftOut->setText(QString::fromStdString(joined(sentences, "\n")));
    m_leftOut->setVisible(!sentences.empty());
}

bool ReadingView::isEmpty() const
{
    return m_table->rowCount() == 0 && m_reading.leftOut.empty();
}

int ReadingView::guesses() const
{
    return static_cast<int>(std::ranges::count(m_reading.facts, Certainty::Guessed, &FactReading::certainty) +
                            std::ranges::count(m_reading.columns, Certainty::Guessed, &ColumnReading::certainty));
}

void ReadingView::showTexts(int row, const std::string& name, const std::string& examples, Certainty certainty,
                            const std::string& reason)
{
    const auto show = [&](int column, const std::string& text, Tone tone) {
        auto* item = new QTableWidgetItem(QString::fromStdString(text));
        item->setToolTip(plainToolTip(item->text()));
        item->setForeground(toneColour(tone, palette()));
        m_table->setItem(row, column, item);
    };
    show(ReadingName, name, Tone::Normal);
    show(ReadingExamples, examples, Tone::Muted);
    show(ReadingBasis, basisOf(certainty, reason), certainty == Certainty::Guessed ? Tone::Warning : Tone::Muted);
}

void ReadingView::showFact(int row, const FactReading& fact)
{
    showTexts(row, fact.label, {}, fact.certainty, {});
    auto* choice = new CellChoice("fact:" + fact.key, QString::fromStdString(fact.label));
    for (const FactOption& option : fact.options)
        choice->add(option.id, option.label, fact.value);
    connect(choice, &QComboBox::activated, this,
            [this, choice, key = fact.key] { Q_EMIT factChosen(key, choice->chosen()); });
    m_table->setCellWidget(row, ReadingRole, m_choices.emplace_back(choice));
}

void ReadingView::showColumn(int row, std::size_t index)
{
    const ColumnReading& column = m_reading.columns[index];
    const bool unique = !column.heading.empty() && column.heading.find(';') == std::string::npos &&
                        std::ranges::count(m_reading.columns, column.heading, &ColumnReading::heading) == 1;
    const std::string heading = unique ? column.heading : '#' + std::to_string(index + 1);
    showTexts(row, column.heading.empty() ? heading : column.heading, column.examples, column.certainty, column.reason);

    auto* roles = new CellChoice("role:" + heading, tr("Role of %1").arg(shownName(heading)));
    for (const ColumnRole& role : m_reading.roles)
        roles->add(role.id, role.label, column.role);
    connect(roles, &QComboBox::activated, this, [this, roles, heading] {
        Q_EMIT columnChosen({heading, roles->chosen()});
    });
    m_table->setCellWidget(row, ReadingRole, m_choices.emplace_back(roles));

    const ColumnRole* role = m_reading.findRole(column.role);
    if (role == nullptr || role->units.empty())
        return;
    auto* units = new CellChoice("unit:" + heading, tr("Unit of %1").arg(shownName(heading)));
    for (const ColumnUnit& unit : role->units)
        units->add(unit.id, unit.id, column.unit);
    if (column.unit.empty())
        units->setCurrentIndex(-1);
    connect(units, &QComboBox::activated, this, [this, units, heading, id = role->id] {
        Q_EMIT columnChosen({heading, id, units->chosen()});
    });
    m_table->setCellWidget(row, ReadingUnit, m_choices.emplace_back(units));
}

} // namespace fedprint
