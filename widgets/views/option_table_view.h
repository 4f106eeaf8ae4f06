#pragma once

#include <QTableWidget>

#include <vector>

namespace fedprint
{

class StudyDocument;

/// A row of figures for each option, as high as its rows need. Choosing a row selects that option everywhere.
class OptionTableView : public QTableWidget
{
    Q_OBJECT

public:
    explicit OptionTableView(StudyDocument& document, QWidget* parent = nullptr);

    /// Returns the note on rows that are left out, if any are.
    QString refresh();

protected:
    void changeEvent(QEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    void fitRows();
    void fitColumns();

    StudyDocument& m_document;
    std::vector<std::size_t> m_outcomes;
};

} // namespace fedprint
