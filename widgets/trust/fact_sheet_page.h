#pragma once

#include "simulation/scenario/scenario.h"
#include "widgets/window/view.h"

#include <map>

class QCheckBox;
class QPlainTextEdit;

namespace fedprint
{

class OutcomePicker;
class TextGridView;

/// Edits the project's declared fields, which every option gets, beside the selected option's whole fact sheet.
class FactSheetPage : public View
{
    Q_OBJECT

public:
    explicit FactSheetPage(StudyDocument& document, QWidget* parent = nullptr);

protected:
    void refresh() override;

private:
    QWidget* buildForm();
    void declare(const std::string& key, const Value& value);

    OutcomePicker* m_picker;
    TextGridView* m_grid;
    std::map<std::string, QPlainTextEdit*> m_texts;
    std::map<std::string, QCheckBox*> m_flags;
};

/// Asks where, then writes the selected outcome's fact sheets, one for each seed, as JSON.
void exportFactSheet(QWidget* parent, const StudyDocument& document);

} // namespace fedprint
