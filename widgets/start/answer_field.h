#pragma once

#include "models/carbon/setup_plan.h"
#include "simulation/scenario/settings.h"

#include <QWidget>

class QComboBox;
class QLabel;
class QLineEdit;

namespace fedprint
{

/// One answer of the guided set-up: a control for a setting of the draft. The control's object name
/// is the key. With a label it has a line of help too, which an error replaces; without one it is a table's cell.
class AnswerField : public QWidget
{
    Q_OBJECT

public:
    /// The answers must outlive the field.
    AnswerField(SetupAnswers& answers, std::string key, const QString& label = {}, QString help = {});

    const std::string& key() const { return m_key; }
    /// Why the entry was refused, or else what the last refresh found; empty when all is well.
    QString problem() const { return m_refusal.isEmpty() ? m_problem : m_refusal; }
    /// What an empty field means, where no catalogue figure says so.
    void setPlaceholder(const QString& text);
    void setHelp(const QString& text);
    /// Shows the answer, unless the field holds unfinished or refused text.
    void refresh(const std::vector<Problem>& problems);
    void discardEntry();

Q_SIGNALS:
    /// An entry was taken or refused.
    void entered();

private:
    QWidget* createControl();
    void take(const QString& text);
    void showText();

    SetupAnswers& m_answers;
    std::string m_key;
    const Setting* m_setting;
    QString m_help;
    QString m_placeholder;
    QString m_refusal;
    QString m_problem;
    QComboBox* m_choice = nullptr;
    QLineEdit* m_text = nullptr;
    QLabel* m_note = nullptr;
};

} // namespace fedprint
