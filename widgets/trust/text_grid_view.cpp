#include "widgets/trust/text_grid_view.h"

#include "models/trust/text_grid_model.h"

#include <QHeaderView>

namespace fedprint
{

TextGridView::TextGridView(const char* objectName, const QString& accessibleName) : m_model(new TextGridModel(this))
{
    setObjectName(objectName);
    setAccessibleName(accessibleName);
    setModel(m_model);
    setRootIsDecorated(false);
    setUniformRowHeights(true);
    header()->setStretchLastSection(false);
    header()->setSectionsMovable(false);
    header()->setTextElideMode(Qt::ElideRight);
    header()->setResizeContentsPrecision(50);
}

void TextGridView::setGrid(TextGrid grid, int stretched)
{
    m_model->setGrid(std::move(grid));
    for (int column = 0; column < m_model->columnCount(); ++column)
        header()->setSectionResizeMode(column,
                                       column == stretched ? QHeaderView::Stretch : QHeaderView::ResizeToContents);
}

} // namespace fedprint
