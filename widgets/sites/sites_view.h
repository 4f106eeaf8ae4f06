#pragma once

#include "widgets/views/chart_panel.h"

class QPushButton;

namespace fedprint
{

class TextGridView;
struct FeatureHost;

/// The selected scenario site by site: its score, what it gains by joining, and its bill.
class SitesView : public ChartPanel
{
    Q_OBJECT

public:
    explicit SitesView(const FeatureHost& host, QWidget* parent = nullptr);

protected:
    void refresh() override;

private:
    void trainAlone();

    TextGridView* m_grid;
    QPushButton* m_alone;
};

} // namespace fedprint
