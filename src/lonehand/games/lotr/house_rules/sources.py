AGAINST_THE_SHADOW = (
    "Against the Shadow, December 2024: "
    "https://againsttheshadow.blogspot.com/2024/12/option-rules-for-ranged-and-sentinel-in.html"
)
