#pragma once

#include "widgets/window/view.h"

#include <map>

class QCheckBox;
class QPlainTextEdit;

namespace fedprint
{

class OutcomePicker;
class TextGridView;

/// Edits the selected scenario's declared fields, beside the whole fact sheet as it stands.
class FactSheetPage : public View
{
    Q_OBJECT

public:
    explicit FactSheetPage(StudyDocument& document, QWidget* parent = nullptr);

protected:
    void refresh() override;

private:
    QWidget* buildForm();
    void copyToAll();

    OutcomePicker* m_picker;
    TextGridView* m_grid;
    std::map<std::string, QPlainTextEdit*> m_texts;
    std::map<std::string, QCheckBox*> m_flags;
};

/// Asks where, then writes the selected outcome's fact sheets, one for each seed, as JSON.
void exportFactSheet(QWidget* parent, const StudyDocument& document);

} // namespace fedprint
