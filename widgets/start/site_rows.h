#pragma once

#include <QWidget>

#include <functional>
#include <vector>

class QGridLayout;
class QLabel;
class QToolButton;

namespace fedprint
{

class AnswerField;
struct Imported;
struct SetupAnswers;

/// The guided set-up's table of sites, which are typed, pasted or imported. Its cells are AnswerFields.
class SiteRows : public QWidget
{
    Q_OBJECT

public:
    explicit SiteRows(SetupAnswers& answers);

    /// Makes the rows again, after the answers' groups were replaced.
    void rebuild(const QString& note = {});
    /// Shows the total, or the first problem of a cell. Call it after the cells' own refresh.
    void refresh();
    const std::vector<AnswerField*>& cells() const { return m_cells; }

Q_SIGNALS:
    void entered();

private:
    void addRow(int group);
    void addSite();
    void removeSite(int group);
    void takeList(const std::function<Imported()>& read);

    SetupAnswers& m_answers;
    std::vector<AnswerField*> m_cells;
    std::vector<QToolButton*> m_removeButtons;
    QGridLayout* m_grid;
    QLabel* m_summary;
    QWidget* m_lastInTabOrder = nullptr;
    QWidget* m_import;
    QString m_note;
};

} // namespace fedprint
