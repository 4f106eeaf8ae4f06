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

/// A scrolling form of settings, with the rare ones folded away. A site's settings appear once for a group of
/// clients and once for the server.
class SettingsPage : public QScrollArea
{
    Q_OBJECT

public:
    /// `actions` become buttons below the form.
    SettingsPage(StudyDocument& document, const std::vector<const Setting*>& settings, const QList<QAction*>& actions,
                 bool foldRare, QWidget* parent = nullptr);

    void refresh();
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
};

} // namespace fedprint
