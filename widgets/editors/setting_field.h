#pragma once

#include "simulation/scenario/settings.h"

#include <QWidget>

class QCheckBox;
class QComboBox;
class QGridLayout;
class QLabel;
class QLineEdit;
class QMenu;
class QSlider;

namespace fedprint
{

class StudyDocument;

/// The form row for one setting of the project or the selected option, built from its declaration: label with unit,
/// control, slider, and one line of help, which an error replaces. The control's object name is the full key.
class SettingField : public QWidget
{
    Q_OBJECT

public:
    /// `key` is a full key, such as `server.pue`.
    SettingField(StudyDocument& document, const std::string& key, QWidget* parent = nullptr);
    ~SettingField() override;

    const Setting& setting() const { return *m_setting; }
    const std::string& key() const { return m_key; }
    /// The label, with its unit.
    QString title() const { return m_control->accessibleName(); }
    /// Whether the field holds typed text that is unfinished or was refused.
    bool hasPendingEntry() const;
    /// For a site's setting: moves the row to another group.
    void setSite(int site);

    /// The message of the first problem that concerns this field; empty if none does.
    QString problemIn(const std::vector<Problem>& problems) const;
    /// Shows the scenario's value, unless the user is typing. `problem` is what problemsOf() says of this key.
    void refresh(const QString& problem = {});
    /// Forgets a half-typed or refused entry.
    void discardEntry();
    bool isDragged() const;
    /// After this, only a text field takes the keyboard when it is clicked.
    void leaveFocusOnClick();
    void setHelpVisible(bool visible);

Q_SIGNALS:
    /// A typed or picked value was taken.
    void entered();

private:
    /// Whether `key` is this field's full key, or the key that sets it for every group of clients.
    bool isNamedBy(const std::string& key) const;
    QWidget* createControl();
    QMenu* addMenuButton(QGridLayout* grid, int row, const QString& purpose);
    void addPresets(QGridLayout* grid);
    void addBrowseButton(QGridLayout* grid);
    void addSlider(QGridLayout* grid);
    void commit(const std::function<Value()>& read);
    void refreshChoice(const Value& value);
    void refreshText(const Value& value, QString& help);
    /// Says who has another value here, and what else the last entry changed, with links that settle it.
    void refreshRemark();
    void followLink(const QString& link);
    void showNote(const QString& text, bool error);

    StudyDocument& m_document;
    const Setting* m_setting;
    std::string m_key;
    QWidget* m_control = nullptr;
    QCheckBox* m_flag = nullptr;
    QComboBox* m_choice = nullptr;
    QLineEdit* m_text = nullptr;
    QSlider* m_slider = nullptr;
    QLabel* m_note;
    QLabel* m_remark = nullptr;
    std::optional<double> m_earlierLinkMbps; ///< What applied until other hardware was chosen here.
    QString m_problem;
    QString m_refusal; ///< Why the text in the field was not taken.
    bool m_showsError = false;
    bool m_helpVisible = true;
};

} // namespace fedprint
