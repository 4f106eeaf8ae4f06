#include "widgets/window/dialogs.h"

#include "models/base/application.h"
#include "models/base/table.h"
#include "models/charts/chart_table.h"
#include "models/document/study_document.h"
#include "models/runs/run_queue.h"
#include "simulation/base/text.h"
#include "widgets/charts/chart_view.h"
#include "widgets/window/view.h"

#include <QCoreApplication>
#include <QFileDialog>
#include <QSettings>

namespace fedprint
{
namespace
{

struct Dialogs {
    Q_DECLARE_TR_FUNCTIONS(Dialogs)
};

} // namespace

QString chosenPath(QFileDialog& dialog, const QString& suggestedName)
{
    QSettings stored;
    dialog.setDirectory(stored.value("lastFolder", QDir::homePath()).toString());
    if (!suggestedName.isEmpty())
        dialog.selectFile(suggestedName);
    if (dialog.exec() != QDialog::Accepted)
        return {};
    QString path = dialog.selectedFiles().value(0);
    stored.setValue("lastFolder", QFileInfo(path).absolutePath());
    return path;
}

QMessageBox::StandardButton showMessage(QWidget* parent, QMessageBox::Icon icon, const QString& text,
                                        const QString& detail, QMessageBox::StandardButtons buttons)
{
    // QMessageBox may read its informative text as HTML, so the detail is appended to the main text.
    QMessageBox box(icon, "Fedprint", detail.isEmpty() ? text : text + "\n\n" + detail, buttons, parent);
    box.setTextFormat(Qt::PlainText);
    box.setTextInteractionFlags(Qt::TextSelectableByMouse);
    return static_cast<QMessageBox::StandardButton>(box.exec());
}

bool attempt(QWidget* parent, const QString& failure, const std::function<void()>& work)
{
    try {
        work();
        return true;
    } catch (const std::exception& error) {
        showMessage(parent, QMessageBox::Warning, failure, problemText(error));
        return false;
    }
}

QString askOpenPath(QWidget* parent, const QString& title, const QString& filter)
{
    QFileDialog dialog(parent, title, {}, filter);
    dialog.setFileMode(QFileDialog::ExistingFile);
    return chosenPath(dialog);
}

QString askSavePath(QWidget* parent, const QString& title, const QString& filter, const QString& suggestedName)
{
    QFileDialog dialog(parent, title, {}, filter);
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setDefaultSuffix(QFileInfo(suggestedName).suffix());
    return chosenPath(dialog, suggestedName);
}

void exportTable(QWidget* parent, const Table& table, const QString& name)
{
    const QString path =
        askSavePath(parent, Dialogs::tr("Export Table"), Dialogs::tr("CSV files (*.csv)"), name + ".csv");
    if (!path.isEmpty())
        attempt(parent, Dialogs::tr("The table was not exported."), [&] { saveCsv(table, path); });
}

void exportBuiltTable(QWidget* parent, const std::function<std::optional<Table>()>& build, const QString& name)
{
    std::optional<Table> table;
    attempt(parent, Dialogs::tr("The table was not exported."), [&] { table = build(); });
    if (table)
        exportTable(parent, *table, name);
}

void exportTableOf(View& view)
{
    const auto build = [&view] {
        std::optional<Table> table = view.table();
        if (const ChartView* shown = view.visibleChart(); shown && !table)
            table = tableOf(shown->chart());
        return table;
    };
    exportBuiltTable(&view, build, view.objectName());
}

void startRuns(QWidget* parent, StudyDocument& document, std::optional<std::size_t> scenario)
{
    const std::vector<std::string> warnings = document.runs().warnings(plannedRuns(document.results(), scenario));
    if (warnings.empty() ||
        showMessage(parent, QMessageBox::Warning, QString::fromStdString(joined(warnings, "\n\n")),
                    Dialogs::tr("Start all the same?"), QMessageBox::Yes | QMessageBox::Cancel) == QMessageBox::Yes)
        document.run(scenario);
}

} // namespace fedprint
