#include "widgets/trust/text_grid_view.h"

#include "models/trust/text_grid_model.h"
#include "widgets/trust/marker_header.h"

namespace fedprint
{

TextGridView::TextGridView(const char* objectName, const QString& accessibleName) : m_model(new TextGridModel(this))
{
    setObjectName(objectName);
    setAccessibleName(accessibleName);
    setHeader(new MarkerHeader);
    setModel(m_model);
    setFrameShape(NoFrame);
    setRootIsDecorated(false);
    setUniformRowHeights(true);
    header()->setStretchLastSection(false);
    header()->setSectionsMovable(false);
    header()->setResizeContentsPrecision(50);
}

void TextGridView::setGrid(TextGrid grid, int stretched)
{
    const int digit = fontMetrics().horizontalAdvance(u'0');

    m_model->setGrid(std::move(grid));
    for (int column = 0; column < m_model->columnCount(); ++column) {
        header()->setSectionResizeMode(column, column == stretched ? QHeaderView::Stretch : QHeaderView::Interactive);

        // A heading may be a scenario's name, of any length.
        const int heading = std::min(header()->sectionSizeHint(column), std::max(14 * digit, width() / 4));
        const int cells = std::min(sizeHintForColumn(column) + digit, 36 * digit);
        if (column != stretched)
            setColumnWidth(column, std::max(heading, cells));
    }
}

} // namespace fedprint
