#pragma once

#include <QTextBrowser>

namespace tilewright {

/// Shows a Markdown page with room to breathe, pictures that fit, and links to headings that work.
class PageView : public QTextBrowser {
    Q_OBJECT

public:
    PageView();

protected:
    void doSetSource(const QUrl& url, QTextDocument::ResourceType type) override;
    QVariant loadResource(int type, const QUrl& url) override;
    void changeEvent(QEvent* event) override;

private:
    void dressPage();
};

} // namespace tilewright
