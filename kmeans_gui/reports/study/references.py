"""The works that a report cites. Each is spelt as a method declares its own: Authors (year), Title."""

import re
from dataclasses import dataclass

from kmeans_gui.text import tr

WEIGHTED_START = "Fabregas, Gerardo and Tanguilig (2017), Enhanced initial centroids for k-means algorithm"
PLUS_PLUS = "Arthur and Vassilvitskii (2007), k-means++: the advantages of careful seeding"
BREATHING = "Fritzke (2020), Breathing k-means"
WARD = "Ward (1963), Hierarchical grouping to optimize an objective function"
GENIE = (
    "Gagolewski, Bartoszuk and Cena (2016), Genie: a new, fast, and outlier-resistant hierarchical clustering algorithm"
)
GOWER = "Gower (1971), A general coefficient of similarity and some of its properties"
SILHOUETTES = "Rousseeuw (1987), Silhouettes: a graphical aid to the interpretation and validation of cluster analysis"
STABILITY = "Hennig (2007), Cluster-wise assessment of cluster stability"
GAP = "Tibshirani, Walther and Hastie (2001), Estimating the number of clusters in a data set via the gap statistic"

# Where each was published, by its first author and year.
_SOURCES = {
    "Agrawal 1998": "Proceedings of ACM SIGMOD, 94–105",
    "Ankerst 1999": "ACM SIGMOD Record, 28(2), 49–60",
    "Arthur 2007": "Proceedings of the ACM-SIAM Symposium on Discrete Algorithms, 1027–1035",
    "Campello 2013": "Proceedings of PAKDD, 160–172",
    "Dempster 1977": "Journal of the Royal Statistical Society, Series B, 39(1), 1–38",
    "Ester 1996": "Proceedings of KDD, 226–231",
    "Fabregas 2017": "IJITCS, doi:10.5815/ijitcs.2017.01.04",
    "Fritzke 2020": "arXiv:2006.15666",
    "Gagolewski 2016": "Information Sciences, 363, 8–23",
    "Gower 1971": "Biometrics, 27(4), 857–871",
    "Guha 1998": "Proceedings of ACM SIGMOD, 73–84",
    "Hennig 2007": "Computational Statistics & Data Analysis, 52(1), 258–271",
    "Huang 1998": "Data Mining and Knowledge Discovery, 2(3), 283–304",
    "Karypis 1999": "Computer, 32(8), 68–75",
    "Kaufman 1990": "Wiley",
    "Kohonen 2001": "Springer",
    "Lloyd 1982": "IEEE Transactions on Information Theory, 28(2), 129–137",
    "Ng 2002": "IEEE Transactions on Knowledge and Data Engineering, 14(5), 1003–1016",
    "Rousseeuw 1987": "Journal of Computational and Applied Mathematics, 20, 53–65",
    "Sheikholeslami 1998": "Proceedings of VLDB, 428–439",
    "Tibshirani 2001": "Journal of the Royal Statistical Society, Series B, 63(2), 411–423",
    "Wang 1997": "Proceedings of VLDB, 186–195",
    "Ward 1963": "Journal of the American Statistical Association, 58(301), 236–244",
    "Zhang 1996": "ACM SIGMOD Record, 25(2), 103–114",
}


@dataclass(frozen=True, order=True)
class Reference:
    authors: str
    year: str
    title: str

    @classmethod
    def of(cls, citation: str) -> "Reference":
        return cls(*re.split(r" \((\d{4})\), ", citation, maxsplit=1))

    @property
    def in_text(self) -> str:
        names = re.split(", | and ", self.authors)
        authors = tr("{author} et al.", author=names[0]) if len(names) > 2 else " & ".join(names)
        return tr("{authors}, {year}", authors=authors, year=self.year)

    def __str__(self) -> str:
        source = _SOURCES.get(f"{re.split(', | and ', self.authors)[0]} {self.year}")
        return ". ".join(filter(None, [f"{self.authors} ({self.year})", self.title, source])) + "."


class References:
    """Collects the works as they are cited."""

    def __init__(self) -> None:
        self._cited: set[Reference] = set()

    def cite(self, citation: str) -> str:
        self._cited.add(reference := Reference.of(citation))
        return reference.in_text

    def listed(self) -> list[str]:
        return [str(reference) for reference in sorted(self._cited)]
