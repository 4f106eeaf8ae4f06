#pragma once

#include <QMessageBox>

#include <functional>

class QFileDialog;

namespace fedprint
{

class StudyDocument;
class View;
struct Table;

/// A message box that never reads its text as markup.
QMessageBox::StandardButton showMessage(QWidget* parent, QMessageBox::Icon icon, const QString& text,
                                        const QString& detail = {},
                                        QMessageBox::StandardButtons buttons = QMessageBox::Ok);

/// Does `work`. If that throws, shows `failure` with the reason and returns false.
bool attempt(QWidget* parent, const QString& failure, const std::function<void()>& work);

// These start in the folder used last and return an empty path when cancelled.
QString chosenPath(QFileDialog& dialog, const QString& suggestedName = {});
QString askOpenPath(QWidget* parent, const QString& title, const QString& filter);
/// A name typed without a suffix gets that of `suggestedName`.
QString askSavePath(QWidget* parent, const QString& title, const QString& filter, const QString& suggestedName);

/// Asks where, then writes the CSV.
void exportTable(QWidget* parent, const Table& table, const QString& name);
/// The same, but says why if the table cannot be built.
void exportBuiltTable(QWidget* parent, const std::function<std::optional<Table>()>& build, const QString& name);
/// The view's table, or else its visible chart's data.
void exportTableOf(View& view);

/// Queues the training that one scenario or all still need, after asking about any that may not fit in memory.
void startRuns(QWidget* parent, StudyDocument& document, std::optional<std::size_t> scenario = std::nullopt);

} // namespace fedprint
