#pragma once

#include <QDialog>

#include <vector>

class QLabel;
class QLineEdit;
class QListWidget;
class QStackedWidget;
class QVBoxLayout;

namespace fedprint
{

class SettingField;
class StudyDocument;
struct Study;

/// Four questions that end in a study: who trains, on what, where, and to what quality.
class GuidedSetup : public QDialog
{
    Q_OBJECT

public:
    explicit GuidedSetup(QWidget* parent = nullptr);

    Study study() const;

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    QVBoxLayout* addStep(const QString& question, const QString& explanation);
    void addFields(QVBoxLayout* step, std::initializer_list<const char*> keys);
    void addKinds(QVBoxLayout* step);
    void addPlaces(QVBoxLayout* step);
    /// Makes a row for each group of clients, and returns the location field of the last.
    QLineEdit* listPlaces();
    void go(int steps);
    void refresh();

    StudyDocument* m_draft;
    QStackedWidget* m_steps;
    QLabel* m_position;
    QLabel* m_problem;
    QPushButton* m_back;
    QPushButton* m_next;
    QListWidget* m_kinds = nullptr;
    std::vector<SettingField*> m_fields;
    QWidget* m_places = nullptr;
    QLabel* m_fleetSize = nullptr;
};

} // namespace fedprint
