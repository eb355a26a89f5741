"""The public datasets that sodzoo can fetch, and to whom they are owed."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Archive:
    name: str
    blob: str  # the file's SHA-1 as git computes it
    folder: str = ""  # where it unpacks within the dataset


@dataclass(frozen=True)
class PublicDataset:
    name: str
    repository: str
    commit: str
    archives: tuple[Archive, ...]
    citation: str

    @property
    def address(self) -> str:
        return f"https://raw.githubusercontent.com/{self.repository}/{self.commit}"

    @property
    def credit(self) -> str:
        return (
            f"{self.name} was labelled and published by {self.citation} "
            f"(github.com/{self.repository}). Its authors ask for a citation, and grant no "
            "licence to redistribute it."
        )


PUBLIC_DATASETS = {
    "eorssd": PublicDataset(
        "EORSSD",
        "rmcong/EORSSD-dataset",
        "45a92396c77f18efc467f2c13db761517ab77902",
        (Archive("EORSSD.zip", "e68dd0fdd2e68921f87dc85f107043883591ea57"),),
        'Zhang, Cong, Li, Cheng, Fang, Cao, Zhao and Kwong, "Dense Attention Fluid Network for '
        'Salient Object Detection in Optical Remote Sensing Images", IEEE TIP 30, 2021',
    ),
    "orssd": PublicDataset(
        "ORSSD",
        "rmcong/ORSSD-dataset",
        "ca2643f62cc870dfc76396544293dd7757e8b2a2",
        (
            Archive("train.zip", "98e3380a1defced4ae451fbe960a809c992a3a4c", "train"),
            Archive("test.zip", "f8563bcfb2cac145781f64b972ac3675f4f9394c", "test"),
        ),
        'Li, Cong, Hou, Zhang, Qian and Kwong, "Nested Network with Two-Stream Pyramid for '
        'Salient Object Detection in Optical Remote Sensing Images", IEEE TGRS, 2019',
    ),
}
