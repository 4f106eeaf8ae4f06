#pragma once

#include "widgets/window/view.h"

#include <QStringList>

#include <array>

class QCheckBox;
class QComboBox;
class QLabel;
class QMenu;
class QPushButton;
class QVBoxLayout;

namespace fedprint
{

class SettingField;

/// The option on show and a few pinned settings, of the project or of that option alone. Only those that need no
/// training can be pinned.
class WhatIfPanel : public View
{
    Q_OBJECT

public:
    explicit WhatIfPanel(StudyDocument& document, QWidget* parent = nullptr);

    /// Says what the last edit changed.
    void showChange(const QString& text);
    /// Whether the study differs from what it was when the presentation began.
    bool hasWhatIfs() const;
    /// Takes the what-ifs back.
    void restore();

Q_SIGNALS:
    /// A value was entered, and its control has no more need of the keys.
    void entryFinished();

protected:
    void refresh() override;

private:
    void createFields();
    void fillPinMenus(const std::array<QMenu*, 3>& owners);
    void setPinned(const QString& key, bool pinned);
    void discardEntries();
    void refreshSites();
    bool isOffered(const std::string& key) const;

    QComboBox* m_scenarios;
    QCheckBox* m_alone;
    QComboBox* m_sites;
    QVBoxLayout* m_fieldLayout;
    QLabel* m_change;
    QPushButton* m_restore;
    QStringList m_pinned;
    std::vector<std::pair<SettingField*, QLabel*>> m_fields; ///< Each with the heading of its site, if it is the first.
    std::vector<Scenario> m_original;                        ///< The scenarios when the presentation began.
    std::optional<std::size_t> m_originalBaseline;
    int m_originalStep; ///< The index of the undo stack then.
};

} // namespace fedprint
