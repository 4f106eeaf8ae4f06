#pragma once

#include "widgets/window/view.h"

#include <QStringList>

#include <array>

class QComboBox;
class QLabel;
class QMenu;
class QPushButton;
class QVBoxLayout;

namespace fedprint
{

class SettingField;

/// The scenario on show and a few pinned settings of it. Only those that need no training can be pinned.
class WhatIfPanel : public View
{
    Q_OBJECT

public:
    explicit WhatIfPanel(StudyDocument& document, QWidget* parent = nullptr);

    /// Says what the last edit changed.
    void showChange(const QString& text);

protected:
    void refresh() override;

private:
    void createFields();
    void fillPinMenus(const std::array<QMenu*, 3>& owners);
    void setPinned(const QString& key, bool pinned);
    bool isOffered(const std::string& key) const;

    QComboBox* m_scenarios;
    QVBoxLayout* m_fieldLayout;
    QLabel* m_change;
    QPushButton* m_restore;
    QStringList m_pinned;
    std::vector<std::pair<SettingField*, QLabel*>> m_fields; ///< Each with the heading of its site, if it is the first.
    std::vector<Scenario> m_original;                        ///< The scenarios when the presentation began.
    std::optional<std::size_t> m_originalBaseline;
    bool m_edited = false;
};

} // namespace fedprint
