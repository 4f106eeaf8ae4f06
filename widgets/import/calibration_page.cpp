#include "models/base/user_text.h"
#include "models/catalogue/entry.h"
#include "models/document/study_document.h"
#include "models/import/import_summary.h"
#include "models/import/study_import.h"
#include "models/tables/table_model.h"
#include "simulation/base/error.h"
#include "widgets/import/import_page.h"
#include "widgets/style/theme.h"

#include <QCheckBox>
#include <QComboBox>
#include <QCoreApplication>
#include <QFormLayout>
#include <QHeaderView>
#include <QLabel>
#include <QLineEdit>
#include <QTableView>

namespace fedprint
{
namespace
{

Table shownRuns(const std::vector<MeasuredRun>& runs)
{
    Table table{.columns = {"ended", "hardware", "country", "duration_s", "energy_kwh", "co2e_g"}};
    for (const MeasuredRun& run : runs) {
        table.rows.push_back({run.timestamp, deviceOf(run), run.defaultLocation ? run.country + " (?)" : run.country,
                              run.seconds, run.kwh, run.grams});
    }
    return table;
}

class CalibrationPage : public ImportPage
{
    Q_DECLARE_TR_FUNCTIONS(CalibrationPage)

public:
    CalibrationPage(StudyDocument& document, const std::shared_ptr<const Imported>& imported)
        : ImportPage(document, imported), m_site(siteChooser(document.selectedScenario()))
    {
        listRuns();
        m_comparison->setColumnMinimumWidth(1, 90);
        m_comparison->setColumnMinimumWidth(2, 90);
        auto* below = new QHBoxLayout;
        below->addLayout(createForm(), 1);
        below->addSpacing(32);
        below->addLayout(m_comparison);
        auto* layout = new QVBoxLayout(this);
        layout->setContentsMargins({});
        layout->addWidget(m_runs, 1);
        layout->addLayout(below);
        showComparisonCell(0, 1, tr("Measured"));
        showComparisonCell(0, 2, tr("Modelled"));
    }

    QString preview() override
    {
        const Calibration result = calibrationOf(document().selectedScenario(), imported(), choices());
        int row = 0;
        for (const ComparisonLine& line : result.comparison) {
            const auto shown = [&line](std::optional<double> value) { return value ? line.format(*value) : "–"; };
            showComparisonCell(++row, 0, line.label);
            showComparisonCell(row, 1, shown(line.measured));
            showComparisonCell(row, 2, shown(line.modelled));
        }
        m_useHardware->setEnabled(!deviceOf(result.run).empty());
        m_useCountry->setEnabled(!result.run.defaultLocation && !result.run.country.empty());
        const bool shared = document().editsProject() && document().study().scenarios.size() > 1;
        const QString effect = (m_asCopy->isChecked() ? tr("A measured copy of “%1” will be added beside it.")
                                : shared ? tr("“%1” will use the measured figures, as will every option that trains "
                                              "its model on the same machines.")
                                         : tr("“%1” will use the measured figures."))
                                   .arg(shownName(result.scenario.name));
        return (QStringList(effect) + result.notes).join(' ');
    }

    void apply() override
    {
        const CalibrationChoices chosen = choices();
        if (!m_asCopy->isChecked()) {
            const Scenario shown = document().selectedScenario();
            return document().editShared(
                editText(), [&](Scenario& option) { option = calibrationOf(option, imported(), chosen).scenario; },
                [&](const Scenario& option) { return sharesMeasurement(option, shown, chosen.site); });
        }
        Scenario measured = calibrationOf(document().selectedScenario(), imported(), chosen).scenario;
        measured.name = tr("%1, measured").arg(QString::fromStdString(measured.name)).toStdString();
        document().add(std::move(measured));
    }

private:
    void listRuns()
    {
        auto* model = new TableModel(this);
        model->setTable(shownRuns(imported().runs));
        m_runs->setObjectName("runs");
        m_runs->setAccessibleName(tr("Runs to use"));
        m_runs->setModel(model);
        m_runs->setSelectionBehavior(QAbstractItemView::SelectRows);
        m_runs->setTabKeyNavigation(false);
        m_runs->setWordWrap(false);
        m_runs->verticalHeader()->hide();
        m_runs->resizeColumnsToContents();
        m_runs->horizontalHeader()->setSectionResizeMode(1, QHeaderView::Stretch);
        QItemSelection selection;
        for (const std::size_t index : runsOfMainMachine(imported().runs)) {
            const int row = static_cast<int>(index);
            const bool continues = !selection.isEmpty() && selection.back().bottom() == row - 1;
            const int top = continues ? selection.takeLast().top() : row;
            selection.select(model->index(top, 0), model->index(row, model->columnCount() - 1));
        }
        m_runs->selectionModel()->select(selection, QItemSelectionModel::Select);
        connect(m_runs->selectionModel(), &QItemSelectionModel::selectionChanged, this, &ImportPage::choicesChanged);
    }

    QFormLayout* createForm()
    {
        m_samples->setObjectName("samples");
        m_samples->setPlaceholderText(tr("In the selected runs, every epoch counted"));
        m_asCopy->setObjectName("asCopy");
        auto* form = new QFormLayout;
        form->addRow(tr("&Use the selected runs for"), m_site);
        form->addRow(tr("&Samples trained on"), m_samples);
        for (QCheckBox* box : {m_useHardware, m_useCountry, m_asCopy}) {
            box->setChecked(true);
            form->addRow(box);
            connect(box, &QCheckBox::toggled, this, &ImportPage::choicesChanged);
        }
        m_useCountry->setChecked(false);
        // One measured copy among several options would be compared with modelled ones.
        m_asCopy->setChecked(document().study().scenarios.size() == 1);
        connect(m_site, &QComboBox::currentIndexChanged, this, &ImportPage::choicesChanged);
        connect(m_samples, &QLineEdit::textChanged, this, &ImportPage::choicesChanged);
        return form;
    }

    void showComparisonCell(int row, int column, const QString& text)
    {
        if (m_comparison->itemAtPosition(row, column) == nullptr) {
            QLabel* label = plainLabel({}, row == 0 || column == 0 ? Tone::Muted : Tone::Normal);
            label->setObjectName(QStringLiteral("comparison%1%2").arg(row).arg(column));
            label->setWordWrap(false);
            m_comparison->addWidget(label, row, column, column == 0 ? Qt::AlignLeft : Qt::AlignRight);
        }
        static_cast<QLabel*>(m_comparison->itemAtPosition(row, column)->widget())->setText(text);
    }

    CalibrationChoices choices() const
    {
        CalibrationChoices choices{.site = m_site->currentData().toInt(),
                                   .samples = parseTypedNumber(m_samples->text()),
                                   .useHardware = m_useHardware->isChecked(),
                                   .useCountry = m_useCountry->isChecked()};
        if (!choices.samples && !m_samples->text().trimmed().isEmpty())
            throw InputError(tr("The samples must be a number.").toStdString());
        for (const QModelIndex& index : m_runs->selectionModel()->selectedRows())
            choices.runs.push_back(static_cast<std::size_t>(index.row()));
        return choices;
    }

    QTableView* m_runs = new QTableView;
    QComboBox* m_site;
    QLineEdit* m_samples = new QLineEdit;
    QCheckBox* m_useHardware = new QCheckBox(tr("Take the &hardware's name from the file"));
    QCheckBox* m_useCountry = new QCheckBox(tr("Take the c&ountry from the file"));
    QCheckBox* m_asCopy = new QCheckBox(tr("&Keep the modelled option, to compare with"));
    QGridLayout* m_comparison = new QGridLayout;
};

} // namespace

ImportPage* calibrationPage(StudyDocument& document, const std::shared_ptr<const Imported>& imported)
{
    return new CalibrationPage(document, imported);
}

} // namespace fedprint
