#pragma once

#include <QScrollArea>

#include <map>
#include <string>

class QLabel;
class QVBoxLayout;

namespace fedprint
{

class SettingField;
class StudyDocument;

/// The settings in which the selected option differs from the project, and nothing else.
class DifferencesPage : public QScrollArea
{
    Q_OBJECT

public:
    explicit DifferencesPage(StudyDocument& document, QWidget* parent = nullptr);

    void refresh();
    void discardEntries();

private:
    struct Row {
        QWidget* card = nullptr;
        QLabel* heading = nullptr;
        SettingField* field = nullptr; ///< Null for the option's own groups, which the fleet's table edits.
    };

    Row createRow(const std::string& key);

    StudyDocument& m_document;
    QVBoxLayout* m_cards;
    QLabel* m_hint;
    std::map<std::string, Row> m_rows;
};

} // namespace fedprint
