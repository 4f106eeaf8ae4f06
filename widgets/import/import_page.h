#pragma once

#include "simulation/import/imported.h"

#include <QWidget>

#include <functional>
#include <memory>

class QComboBox;

namespace fedprint
{

class StudyDocument;
struct Chart;
struct Scenario;

/// The preview of one kind of file, with the questions that it leaves open.
class ImportPage : public QWidget
{
    Q_OBJECT

public:
    ImportPage(StudyDocument& document, std::shared_ptr<const Imported> imported);

    /// Redraws after a choice, and says what importing would do. Throws InputError while it cannot be done.
    virtual QString preview() = 0;
    /// One undoable edit. Throws InputError, and then changes nothing.
    virtual void apply() = 0;

Q_SIGNALS:
    void choicesChanged();

protected:
    StudyDocument& document() const { return m_document; }
    const Imported& imported() const { return *m_imported; }
    QString editText() const;

private:
    StudyDocument& m_document;
    std::shared_ptr<const Imported> m_imported;
};

ImportPage* curvePage(StudyDocument& document, const std::shared_ptr<const Imported>& imported);
ImportPage* calibrationPage(StudyDocument& document, const std::shared_ptr<const Imported>& imported);
ImportPage* sitesPage(StudyDocument& document, const std::shared_ptr<const Imported>& imported);
ImportPage* hourlyPage(StudyDocument& document, const std::shared_ptr<const Imported>& imported);

/// All clients, each group and the server. An item's data is its site, as in SettingRef.
QComboBox* siteChooser(const Scenario& scenario);

/// A day's intensities by UTC hour.
Chart dayChart(const std::vector<double>& byHour);

/// An undoable change to the selected scenario.
void editSelected(StudyDocument& document, const QString& text, const std::function<void(Scenario&)>& change);

} // namespace fedprint
