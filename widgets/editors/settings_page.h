#pragma once

#include "simulation/scenario/settings.h"

#include <QScrollArea>

class QComboBox;
class QLabel;
class QToolButton;
class QVBoxLayout;

namespace fedprint
{

class SettingField;
class StudyDocument;

/// The selected option's faults, without those in values that the editors do not show just now.
std::vector<Problem> editedProblems(const StudyDocument& document);

/// A scrolling form of settings in the order of their effect, with the rare ones folded away. A site's settings appear
/// once for a group of clients and once for the server.
class SettingsPage : public QScrollArea
{
    Q_OBJECT

public:
    /// `actions` become buttons below the form.
    SettingsPage(StudyDocument& document, const std::vector<const Setting*>& settings, const QList<QAction*>& actions,
                 bool foldRare, QWidget* parent = nullptr);

    /// Leaves each field's help to its tool tip and hides an extrapolation that is not in use.
    void setCompact();
    void refresh();
    /// Whether a field that is showing displays this problem.
    bool shows(const Problem& problem) const;
    void discardEntries();
    /// Unfolds and focuses the field of a full key, if it is on this page.
    void reveal(const std::string& key);

private:
    /// The settings of one site, or those that belong to none.
    struct Block {
        QWidget* widget = nullptr;
        QToolButton* more = nullptr;
        int site = SettingRef::EveryGroup;
        std::vector<SettingField*> fields;
    };

    void addBlock(QVBoxLayout* page, const std::vector<const Setting*>& settings, int site, bool foldRare);
    void refreshGroups();

    StudyDocument& m_document;
    std::vector<Block> m_blocks;
    QComboBox* m_group = nullptr;
    QLabel* m_empty;
    bool m_compact = false;
};

} // namespace fedprint
