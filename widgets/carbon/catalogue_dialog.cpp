#include "widgets/carbon/catalogue_dialog.h"

#include "models/base/format.h"
#include "models/carbon/working.h"
#include "models/catalogue/catalogue_editing.h"
#include "models/catalogue/entry.h"
#include "models/catalogue/user_catalogue.h"
#include "simulation/base/error.h"
#include "simulation/base/text.h"
#include "simulation/scenario/figures_json.h"
#include "widgets/editors/two_line_delegate.h"
#include "widgets/style/theme.h"
#include "widgets/window/dialogs.h"

#include <QComboBox>
#include <QCoreApplication>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QListView>
#include <QPushButton>
#include <QStandardItemModel>
#include <QTreeWidget>

namespace fedprint
{
namespace
{

constexpr int catalogueTextRole = Qt::UserRole + 20;

/// The form for one of the user's own entries. It stays open until what was typed is saved.
class OwnEntryDialog : public QDialog
{
    Q_DECLARE_TR_FUNCTIONS(OwnEntryDialog)

public:
    OwnEntryDialog(Lookup lookup, const std::string& from, bool own, QWidget* parent)
        : QDialog(parent), m_lookup(lookup), m_form(new QFormLayout(this)), m_problem(plainLabel({}, Tone::Error))
    {
        setWindowTitle(lookup == Lookup::Hardware ? tr("Your Own Hardware") : tr("Your Own Location"));
        m_name = addLine("name", tr("Name"), own ? QString::fromStdString(from) : QString());
        if (lookup == Lookup::Hardware) {
            m_kind = new QComboBox;
            m_kind->addItems({tr("Phone"), tr("Board"), tr("Laptop"), tr("Processor"), tr("GPU")});
            const auto device = findHardware(from);
            m_kind->setCurrentIndex(static_cast<int>(device ? device->kind : HardwareKind::Cpu));
            m_form->addRow(tr("Kind"), m_kind);
        }
        const std::vector<EntryField> fields = entryFields(lookup, from);
        for (const EntryField& field : fields) {
            QLineEdit* line = addLine(field.key, QString::fromStdString(field.label),
                                      field.figure ? QLocale().toString(field.figure->value, 'g', 6) : QString());
            line->setPlaceholderText(&field == &fields.front() ? tr("needed") : tr("optional"));
            m_numbers[field.key] = line;
        }
        const Figure first = fields.front().figure.value_or(Figure());
        const double percent = own && first.value > 0 ? std::round(100 * (first.high / first.value - 1)) : 0;
        m_numbers["range_pct"] =
            addLine("range_pct", tr("Range (± %)"), percent > 0 ? formatNumber(percent) : QString());
        m_source = addLine("source", tr("Source"), own ? QString::fromStdString(first.source) : QString());
        m_numbers["year"] =
            addLine("year", tr("Year"), own && first.year > 0 ? QString::number(first.year) : QString());

        m_problem->setObjectName("entryProblem");
        auto* buttons = new QDialogButtonBox(QDialogButtonBox::Save | QDialogButtonBox::Cancel);
        connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
        connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
        m_form->addRow(m_problem);
        m_form->addRow(buttons);
        setMinimumWidth(460);
    }

    QString name() const { return m_name->text().trimmed(); }

    void accept() override
    {
        OwnEntryFields fields{{"source", m_source->text().toStdString()}};
        if (m_kind != nullptr)
            fields["kind"] = hardwareKindId(static_cast<HardwareKind>(m_kind->currentIndex()));
        for (const auto& [key, line] : m_numbers) {
            const std::optional<double> number = parseTypedNumber(line->text());
            fields[key] = number ? numberText(*number) : line->text().toStdString();
        }
        try {
            saveOwnEntry(m_lookup, name().toStdString(), fields);
            QDialog::accept();
        } catch (const InputError& error) {
            m_problem->setText(QString::fromUtf8(error.what()));
            if (const auto faulty = m_lines.find(error.key()); faulty != m_lines.end())
                faulty->second->setFocus();
        }
    }

private:
    QLineEdit* addLine(const std::string& key, const QString& label, const QString& text)
    {
        auto* line = m_lines[key] = new QLineEdit(text);
        line->setObjectName(QString::fromStdString(key));
        m_form->addRow(label, line);
        return line;
    }

    Lookup m_lookup;
    QFormLayout* m_form;
    QLabel* m_problem;
    QLineEdit* m_name = nullptr;
    QLineEdit* m_source = nullptr;
    QComboBox* m_kind = nullptr;
    std::map<std::string, QLineEdit*> m_lines; ///< Every field, by its key.
    std::map<std::string, QLineEdit*> m_numbers;
};

} // namespace

CatalogueDialog::CatalogueDialog(QWidget* parent)
    : QDialog(parent), m_kind(new QComboBox), m_search(new QLineEdit), m_list(new QListView),
      m_matches(new QStandardItemModel(this)), m_figures(new QTreeWidget), m_status(plainLabel({}, Tone::Muted))
{
    setWindowTitle(tr("Catalogues"));
    m_kind->addItems({tr("Hardware"), tr("Locations")});
    m_kind->setAccessibleName(tr("Catalogue"));
    m_search->setObjectName("catalogueSearch");
    m_search->setPlaceholderText(tr("Search"));
    m_search->setAccessibleName(tr("Search"));
    m_search->setClearButtonEnabled(true);
    m_list->setObjectName("catalogueEntries");
    m_list->setAccessibleName(tr("Entries"));
    m_list->setModel(m_matches);
    m_list->setItemDelegate(new TwoLineDelegate(this));
    m_list->setUniformItemSizes(true);
    m_list->setEditTriggers(QAbstractItemView::NoEditTriggers);
    m_list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_figures->setAccessibleName(tr("Figures"));
    m_figures->setHeaderLabels({tr("Figure"), tr("Value"), tr("Range"), tr("Source")});
    m_figures->setRootIsDecorated(false);
    for (int column = 0; const int letters : {28, 10, 17})
        m_figures->setColumnWidth(column++, fontMetrics().averageCharWidth() * letters);
    connect(m_kind, &QComboBox::currentIndexChanged, this, &CatalogueDialog::search);
    connect(m_search, &QLineEdit::textChanged, this, &CatalogueDialog::search);
    connect(m_list->selectionModel(), &QItemSelectionModel::currentChanged, this, &CatalogueDialog::showCurrent);

    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    const auto addButton = [&](const char* name, const QString& text, const std::function<void()>& act) {
        QPushButton* button = buttons->addButton(text, QDialogButtonBox::ResetRole);
        button->setObjectName(QLatin1String(name));
        connect(button, &QPushButton::clicked, this, [this, act] {
            attempt(this, tr("Your catalogue was not changed."), act);
            search();
        });
        return button;
    };
    addButton("addEntry", tr("&Add Your Own…"), [this] { editEntry({}); });
    m_edit = addButton("editEntry", {}, [this] { editEntry(currentText()); });
    m_remove = addButton("removeEntry", tr("&Remove"), [this] { removeUserEntry(lookup(), currentText()); });
    addButton("loadPassMark", tr("Load &PassMark Table…"), [this] { loadPassMark(); });
    m_forget = addButton("forgetPassMark", tr("&Forget PassMark Table"), forgetPassMark);
    for (QAbstractButton* button : buttons->buttons())
        static_cast<QPushButton*>(button)->setAutoDefault(false);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);

    auto* layout = new QGridLayout(this);
    layout->addWidget(m_kind, 0, 0);
    layout->addWidget(m_search, 0, 1);
    layout->addWidget(m_list, 1, 0, 1, 2);
    layout->addWidget(m_figures, 0, 2, 2, 1);
    layout->addWidget(m_status, 2, 0, 1, 3);
    layout->addWidget(buttons, 3, 0, 1, 3);
    layout->setColumnStretch(1, 1);
    layout->setColumnStretch(2, 4);
    resize(1160, 540);
    m_search->setFocus();
    search();
}

Lookup CatalogueDialog::lookup() const
{
    return m_kind->currentIndex() == 0 ? Lookup::Hardware : Lookup::Location;
}

std::string CatalogueDialog::currentText() const
{
    return m_list->currentIndex().data(catalogueTextRole).toString().toStdString();
}

bool CatalogueDialog::currentIsOwn() const
{
    const Figures own = userEntries();
    return lookup() == Lookup::Hardware ? own.hardware.contains(currentText()) : own.locations.contains(currentText());
}

void CatalogueDialog::search()
{
    QList<QStandardItem*> items;
    for (const CatalogueEntry& entry : matchingEntries(lookup(), m_search->text())) {
        QStandardItem* item = items.emplace_back(new QStandardItem(entry.name));
        item->setData(entry.detail, TwoLineDelegate::DetailRole);
        item->setData(entry.text, catalogueTextRole);
    }
    m_matches->clear();
    m_matches->appendColumn(items);
    m_list->setCurrentIndex(m_matches->index(0, 0));
    showCurrent();

    const auto marks = std::ssize(userMarks());
    m_forget->setVisible(marks > 0);
    QString status = tr("Entries: %1.").arg(formatCount(items.size()));
    if (marks > 0)
        status += u' ' + tr("Chips in your PassMark tables: %1.").arg(formatCount(marks));
    status += u' ' + tr("A study keeps the figures that it has looked up until you update them.");
    const QString problem = userCatalogueProblem();
    setTone(m_status, problem.isEmpty() ? Tone::Muted : Tone::Error);
    m_status->setText(problem.isEmpty() ? status : problem);
}

void CatalogueDialog::showCurrent()
{
    m_figures->clear();
    const std::string text = currentText();
    m_edit->setEnabled(!text.empty());
    m_edit->setText(currentIsOwn() ? tr("&Edit…") : tr("Cop&y and Edit…"));
    m_remove->setEnabled(currentIsOwn());
    for (const EntryField& field : text.empty() ? std::vector<EntryField>() : entryFields(lookup(), text)) {
        QStringList cells{QString::fromStdString(field.label), tr("unknown")};
        if (const std::optional<Figure>& figure = field.figure) {
            cells = {cells.front(), formatNumber(figure->value, 4),
                     figure->low < figure->high ? formatRange(Quantity::Number, figure->low, figure->high) : QString(),
                     originText(*figure)};
        }
        auto* item = new QTreeWidgetItem(m_figures, cells);
        item->setToolTip(3, plainToolTip(item->text(3)));
    }
}

void CatalogueDialog::editEntry(const std::string& from)
{
    OwnEntryDialog dialog(lookup(), from, !from.empty() && currentIsOwn(), this);
    if (dialog.exec() == QDialog::Accepted)
        m_search->setText(dialog.name());
}

void CatalogueDialog::loadPassMark()
{
    const QString path = askOpenPath(this, tr("Load PassMark Table"), tr("Tables (*.csv *.tsv *.txt);;All files (*)"));
    if (!path.isEmpty())
        importPassMark(path);
}

} // namespace fedprint
