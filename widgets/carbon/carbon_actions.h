#pragma once

class QWidget;

namespace fedprint
{

class StudyDocument;
struct FeatureHost;

void addCarbonActions(FeatureHost& host);

/// Adds the selected scenario's other two modes, trains what they need, then reads all three at equal quality.
void compareModes(QWidget* parent, StudyDocument& document);

} // namespace fedprint
