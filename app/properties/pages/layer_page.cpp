#include "app/properties/pages/pages.h"

namespace tilewright {
namespace {

class LayerPage : public SubjectPage<Layer> {
public:
    explicit LayerPage(Shell& shell) : SubjectPage(shell) {
        bindMember(Tr::tr("Name"), new TextField(TextField::isName), &Layer::name);
        const FileRequest images{Tr::tr("Image"), {imageFilter()}};
        m_imageRows = {
            bindParts(
                Tr::tr("Image"), new PathField(shell, images),
                [](const Layer& layer) {
                    return layer.as<ImageLayer>() ? layer.as<ImageLayer>()->image.path : QString();
                },
                [](Layer& layer, const QString& path) { layer.as<ImageLayer>()->image = {path}; }),
            bindFlag(Tr::tr("Repeat horizontally"), &ImageLayer::repeatX),
            bindFlag(Tr::tr("Repeat vertically"), &ImageLayer::repeatY)};
        bindMember(Tr::tr("Class"), new TextField, &Layer::className);
        bindMember(Tr::tr("Offset"), new PairField(Tr::tr("X"), Tr::tr("Y")), &Layer::offset);
        bindMember(Tr::tr("Tint"), new ColorField, &Layer::tint);
        m_sorted = bindFlag(Tr::tr("Lower objects in front"), &ObjectLayer::sortByY);
        bindCustomProperties();
    }

    std::optional<QString> present(const MapSession& session) override {
        const Layer* layer = session.layer();
        if (!layer)
            return std::nullopt;
        displayFields(*layer);
        for (QWidget* row : std::as_const(m_imageRows))
            form()->setRowVisible(row, layer->as<ImageLayer>() != nullptr);
        form()->setRowVisible(m_sorted, layer->as<ObjectLayer>() != nullptr);
        return layer->name;
    }

private:
    template <typename Kind>
    QWidget* bindFlag(const QString& text, bool Kind::* flag) {
        return bindParts(
            {}, new FlagField(text),
            [flag](const Layer& layer) { return layer.as<Kind>() && layer.as<Kind>()->*flag; },
            [flag](Layer& layer, bool value) { layer.as<Kind>()->*flag = value; });
    }

    void apply(const QString& label, const Change& change, EditStep step) override {
        editMap(label, [&](Map& map) { change(*map.editLayer(session().currentLayer())); }, step);
    }

    QList<QWidget*> m_imageRows;
    QWidget* m_sorted = nullptr;
};

} // namespace

PropertyPage* newLayerPage(Shell& shell) {
    return new LayerPage(shell);
}

} // namespace tilewright
