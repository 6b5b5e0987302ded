#include "app/properties/pages/pages.h"
#include "core/model/rule_layers.h"

namespace tilewright {
namespace {

/// In the order of `BlendMode`.
QStringList blendModeTitles() {
    return {Tr::tr("Normal"),     Tr::tr("Additive"),     Tr::tr("Multiply"),
            Tr::tr("Screen"),     Tr::tr("Overlay"),      Tr::tr("Darken"),
            Tr::tr("Lighten"),    Tr::tr("Colour dodge"), Tr::tr("Colour burn"),
            Tr::tr("Hard light"), Tr::tr("Soft light"),   Tr::tr("Difference"),
            Tr::tr("Exclusion")};
}

template <typename Kind>
constexpr auto contentAs = [](auto& layer) -> auto& { return std::get<Kind>(layer.content); };

class LayerPage : public SubjectPage<Layer> {
public:
    explicit LayerPage(Shell& shell) : SubjectPage(shell) {
        bindMember(Tr::tr("Name"), new TextField(TextField::isName), &Layer::name);
        addImageRows();
        rowsFor([](const Layer& layer) { return ruleSourceOf(&layer) != nullptr; });
        auto* rules = addRow(Tr::tr("Rules"), new QPushButton(Tr::tr("Show the Rules")));
        fitToPanel(rules);
        connect(rules, &QPushButton::clicked, this, [&shell] { shell.showDock("rules"); });
        rowsForAll();
        bindClass();
        bindMember(Tr::tr("Offset"), new PairField(Tr::tr("X"), Tr::tr("Y")), &Layer::offset);
        bindMember(Tr::tr("Parallax"),
                   PairField::ofFactors(Tr::tr("Parallax X"), Tr::tr("Parallax Y"), -1000, 1000),
                   &Layer::parallax,
                   Tr::tr("How fast it scrolls: 1 with the map, less when far away, 0 not at all"));
        bindMember(Tr::tr("Tint"), new ColorField, &Layer::tint);
        bindMember(Tr::tr("Blend"), new ChoiceField(blendModeTitles()), &Layer::blend,
                   Tr::tr("How it is mixed with the layers beneath it"));
        rowsOfKind<GridLayer>();
        bindInner({}, new FlagField(Tr::tr("Sort by Y")), contentAs<GridLayer>, &GridLayer::sortByY,
                  Tr::tr("Its tiles hide the objects of the layer above that stand behind them"));
        rowsOfKind<ObjectLayer>();
        bindInner(Tr::tr("Colour"), new ColorField, contentAs<ObjectLayer>, &ObjectLayer::color,
                  Tr::tr("Of the objects whose type has none"));
        bindInner({}, new FlagField(Tr::tr("Sort by Y")), contentAs<ObjectLayer>,
                  &ObjectLayer::sortByY, Tr::tr("Lower objects in front"));
        rowsForAll();
        bindCustomProperties();
    }

    std::optional<QString> present(const MapSession& session) override {
        if (!session.layer())
            return std::nullopt;
        QList<Layer> layers;
        for (const LayerId id : session.selectedLayers())
            layers.append(*session.map().layer(id));
        displayFields(layers);
        return layers.size() > 1 ? Tr::tr("Layers: %1").arg(layers.size()) : layers.first().name;
    }

private:
    template <typename Kind>
    void rowsOfKind() {
        rowsFor([](const Layer& layer) { return layer.as<Kind>() != nullptr; });
    }

    void addImageRows() {
        rowsOfKind<ImageLayer>();
        const auto imageOf = [](auto& layer) -> auto& {
            return contentAs<ImageLayer>(layer).image;
        };
        bindParts(
            Tr::tr("Image"), new PathField(shell(), {Tr::tr("Image"), {imageFilter()}}),
            [imageOf](const Layer& layer) { return imageOf(layer).path; },
            [imageOf](Layer& layer, const QString& path) { imageOf(layer) = {path}; });
        bindInner({}, new FlagField(Tr::tr("Repeat horizontally")), contentAs<ImageLayer>,
                  &ImageLayer::repeatX);
        bindInner({}, new FlagField(Tr::tr("Repeat vertically")), contentAs<ImageLayer>,
                  &ImageLayer::repeatY);
        rowsFor([](const Layer& layer) {
            return layer.as<ImageLayer>() && layer.as<ImageLayer>()->image.colorKey;
        });
        bindInner(Tr::tr("Colour key"), new ColorField, imageOf, &ImageSource::colorKey);
    }

    void apply(const QString& label, const Change& change, EditStep step) override {
        const auto changeEach = [&](Map& map) {
            for (const LayerId id : session().selectedLayers())
                change(*map.editLayer(id));
        };
        editMap(label, changeEach, step);
    }
};

} // namespace

PropertyPage* newLayerPage(Shell& shell) {
    return new LayerPage(shell);
}

} // namespace tilewright
