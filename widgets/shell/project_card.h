#pragma once

#include <QAbstractButton>

class QLabel;

namespace fedprint
{

class StudyDocument;

/// The project in a few lines. It is marked while the editors change the project, and a click makes them do so.
class ProjectCard : public QAbstractButton
{
    Q_OBJECT

public:
    explicit ProjectCard(StudyDocument& document, QWidget* parent = nullptr);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    void followDocument();

    StudyDocument& m_document;
    QLabel* m_title;
    QLabel* m_facts;
};

} // namespace fedprint
